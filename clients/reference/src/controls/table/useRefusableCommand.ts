import { useState } from "react";

import type { Command, CommandResult } from "../../../connection";
import type { LabelOf } from "../rejections/inWords";
import { useCommand } from "./useCommand";

/** What a rejection calls the typed values. A command with only one needs only its label. */
type Labels = string | LabelOf;

export interface RefusableSender {
  send(command: Command, labels?: Labels): Promise<boolean>;
  ask(command: Command, labels?: Labels): Promise<CommandResult | undefined>;
  busy: boolean;
  /** Shows why typed text can't become a command, just as a rejection would be shown. */
  refuse(words: string): void;
  rejection?: string;
  field?: string;
  dismiss(): void;
}

export function useRefusableCommand(): RefusableSender {
  const [refusal, setRefusal] = useState<string>();
  const [lastLabels, setLastLabels] = useState<Labels>();
  const { ask, busy, rejection, field, dismiss } = useCommand(
    typeof lastLabels === "string" ? () => lastLabels : lastLabels,
  );

  function askAbout(command: Command, labels?: Labels): Promise<CommandResult | undefined> {
    setRefusal(undefined);
    setLastLabels(() => labels);
    return ask(command);
  }

  return {
    send: async (command, labels) => (await askAbout(command, labels)) !== undefined,
    ask: askAbout,
    busy,
    refuse: setRefusal,
    rejection: refusal ?? rejection,
    field: refusal ? undefined : field,
    dismiss() {
      setRefusal(undefined);
      dismiss();
    },
  };
}
