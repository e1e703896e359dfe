import { useCallback, useEffect, useRef } from "react";

import type { Command, CommandResult } from "../../../connection";
import type { LabelOf } from "../rejections/inWords";
import { reportStrayRejection } from "../rejections/strayRejections";
import { useAttempt } from "../rejections/useAttempt";
import { useConnection } from "./useTable";
import { reportWarning } from "./Warnings";

export interface CommandSender {
  /** Resolves to whether the command was applied. It never rejects. */
  send(command: Command): Promise<boolean>;
  /** The same, but resolves to the ack's result, or to nothing if the command wasn't applied. */
  ask(command: Command): Promise<CommandResult | undefined>;
  busy: boolean;
  /** Why the last command failed. Show it in a <Rejection> beside the control. */
  rejection?: string;
  field?: string;
  dismiss(): void;
}

/** Sends one control's commands. If the control has gone, the banner shows the rejection. */
export function useCommand(labelOf?: LabelOf): CommandSender {
  const connection = useConnection();
  const { attempt, busy, rejection, field, dismiss } = useAttempt(labelOf);
  const mounted = useRef(false);
  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
    };
  }, []);

  const ask = useCallback(
    async (command: Command) => {
      let result: CommandResult | undefined;
      await attempt(async () => {
        try {
          result = (await connection.send(command)) ?? {};
        } catch (error) {
          if (!mounted.current) reportStrayRejection(error, command, connection.state.view);
          throw error;
        }
      });
      if (result?.warning) reportWarning(result.warning);
      return result;
    },
    [attempt, connection],
  );
  const send = useCallback(async (command: Command) => (await ask(command)) !== undefined, [ask]);
  return { send, ask, busy, rejection, field, dismiss };
}
