import { useCallback, useState } from "react";

import { inWords, type LabelOf } from "./inWords";

export interface Attempts {
  /** Resolves to whether the work succeeded. It never rejects. */
  attempt(work: () => Promise<unknown>): Promise<boolean>;
  busy: boolean;
  /** Why the last attempt failed, in words. */
  rejection?: string;
  dismiss(): void;
}

/** Tracks the requests of one control, so that a failure can be shown beside it. */
export function useAttempt(labelOf?: LabelOf): Attempts {
  const [running, setRunning] = useState(0);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const dismiss = useCallback(() => setFailure(undefined), []);

  const attempt = useCallback(async (work: () => Promise<unknown>) => {
    setFailure(undefined);
    setRunning((count) => count + 1);
    try {
      await work();
      return true;
    } catch (error) {
      setFailure({ error });
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }, []);

  const rejection = failure && inWords(failure.error, labelOf);
  return { attempt, busy: running > 0, rejection, dismiss };
}
