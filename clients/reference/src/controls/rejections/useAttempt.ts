import { useCallback, useState } from "react";

import { inWords } from "./inWords";

export interface Attempts {
  /** Resolves to whether the work succeeded. It never rejects. */
  attempt(work: () => Promise<unknown>): Promise<boolean>;
  busy: boolean;
  /** Why the last attempt failed, in words. */
  rejection?: string;
  dismiss(): void;
}

/** Tracks the requests of one control, so that a failure can be shown beside it. */
export function useAttempt(): Attempts {
  const [running, setRunning] = useState(0);
  const [rejection, setRejection] = useState<string>();
  const dismiss = useCallback(() => setRejection(undefined), []);

  const attempt = useCallback(async (work: () => Promise<unknown>) => {
    setRejection(undefined);
    setRunning((count) => count + 1);
    try {
      await work();
      return true;
    } catch (error) {
      setRejection(inWords(error));
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }, []);

  return { attempt, busy: running > 0, rejection, dismiss };
}
