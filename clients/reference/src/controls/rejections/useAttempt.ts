import { useCallback, useState } from "react";

import { holdPressedControl } from "../presses/pendingControls";
import { settleWhatMoves } from "../presses/settlingControls";
import { fieldOf, inWords, type LabelOf } from "./inWords";
import { isReportedAsStray } from "./strayRejections";

export interface Attempts {
  /** Resolves to whether the work succeeded. It never rejects. */
  attempt(work: () => Promise<unknown>): Promise<boolean>;
  busy: boolean;
  /** Why the last attempt failed, in words. */
  rejection?: string;
  /** The path of the field that the rejection is about. */
  field?: string;
  dismiss(): void;
}

/** Tracks one control's requests: it is pending meanwhile, and a failure is shown beside it. */
export function useAttempt(labelOf?: LabelOf): Attempts {
  const [running, setRunning] = useState(0);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const dismiss = useCallback(() => setFailure(undefined), []);

  const attempt = useCallback(async (work: () => Promise<unknown>) => {
    setFailure(undefined);
    setRunning((count) => count + 1);
    const release = holdPressedControl();
    try {
      await work();
      return true;
    } catch (error) {
      // The rejection will push aside what lies beneath it.
      settleWhatMoves();
      if (!isReportedAsStray(error)) setFailure({ error });
      return false;
    } finally {
      release();
      setRunning((count) => count - 1);
    }
  }, []);

  const rejection = failure && inWords(failure.error, labelOf);
  return { attempt, busy: running > 0, rejection, field: fieldOf(failure?.error), dismiss };
}
