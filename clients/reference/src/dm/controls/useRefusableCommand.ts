import { useState } from "react";

import { useCommand, type CommandSender } from "../../table/useCommand";

export interface RefusableSender extends CommandSender {
  /** Shows why typed text can't become a command, just as a rejection would be shown. */
  refuse(words: string): void;
}

export function useRefusableCommand(): RefusableSender {
  const sender = useCommand();
  const [refusal, setRefusal] = useState<string>();
  return {
    busy: sender.busy,
    rejection: refusal ?? sender.rejection,
    refuse: setRefusal,
    send(command) {
      setRefusal(undefined);
      return sender.send(command);
    },
    dismiss() {
      setRefusal(undefined);
      sender.dismiss();
    },
  };
}
