import { useState } from "react";

import type { Command, CommandResult } from "../../../connection";
import { useCommand } from "./useCommand";

// The server names a field as the protocol does, in "Value must be…".
const WIRE_NAME = /^\S+(?= must be )/;

export interface RefusableSender {
  /** `field` is what the DM calls the value being sent, for use in a rejection. */
  send(command: Command, field?: string): Promise<boolean>;
  ask(command: Command, field?: string): Promise<CommandResult | undefined>;
  busy: boolean;
  /** Shows why typed text can't become a command, just as a rejection would be shown. */
  refuse(words: string): void;
  rejection?: string;
  dismiss(): void;
}

export function useRefusableCommand(): RefusableSender {
  const { ask, busy, rejection, dismiss } = useCommand();
  const [refusal, setRefusal] = useState<string>();
  const [lastField, setLastField] = useState<string>();

  function askAbout(command: Command, field?: string): Promise<CommandResult | undefined> {
    setRefusal(undefined);
    setLastField(field);
    return ask(command);
  }

  return {
    send: async (command, field) => (await askAbout(command, field)) !== undefined,
    ask: askAbout,
    busy,
    refuse: setRefusal,
    rejection: refusal ?? rejection?.replace(WIRE_NAME, (name) => lastField ?? name),
    dismiss() {
      setRefusal(undefined);
      dismiss();
    },
  };
}
