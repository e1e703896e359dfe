import { useCallback, useEffect, useRef } from "react";

import type { Command } from "../../connection";
import { reportStrayRejection } from "../components/strayRejections";
import { useAttempt } from "../components/useAttempt";
import { useConnection } from "./useTable";

export interface CommandSender {
  /** Resolves to whether the command was applied. It never rejects. */
  send(command: Command): Promise<boolean>;
  busy: boolean;
  /** Why the last command failed. Show it in a <Rejection> beside the control. */
  rejection?: string;
  dismiss(): void;
}

/** Sends one control's commands. If the control has gone, the banner shows the rejection. */
export function useCommand(): CommandSender {
  const connection = useConnection();
  const { attempt, busy, rejection, dismiss } = useAttempt();
  const mounted = useRef(false);
  useEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
    };
  }, []);

  const send = useCallback(
    (command: Command) =>
      attempt(() =>
        connection.send(command).catch((error: unknown) => {
          if (!mounted.current) reportStrayRejection(error);
          throw error;
        }),
      ),
    [attempt, connection],
  );
  return { send, busy, rejection, dismiss };
}
