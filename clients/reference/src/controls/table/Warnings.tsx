import { TriangleAlert, X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";

import { inWords } from "../rejections/inWords";
import { RefusedChanges } from "../rejections/RefusedChanges";
import { useTableEvents } from "./useTable";

const listeners = new Set<(words: string) => void>();

/** For a command that was applied although the rules would have it otherwise. */
export function reportWarning(warning: string): void {
  for (const listener of listeners) listener(inWords(warning));
}

/**
 * This device's refused changes, and its latest warning, which stays until it is dismissed, undone
 * or the turn moves on.
 */
export function Warnings({ className = "" }: { className?: string }): ReactNode {
  const [warning, setWarning] = useState<string>();
  useEffect(() => {
    listeners.add(setWarning);
    return () => void listeners.delete(setWarning);
  }, []);
  useTableEvents(({ type }) => {
    if (["Undone", "GameReturned", "TurnStarted"].includes(type)) setWarning(undefined);
  });

  return (
    <div aria-live="polite">
      {/* An open dialog shows them itself. */}
      <RefusedChanges className={`in-data-has-dialog:hidden ${className}`} />
      {warning && (
        <p
          className={`flex items-start gap-2 rounded-lg bg-bloodied/10 px-3 py-2 text-sm
            text-bloodied ${className}`}
        >
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
          <span className="min-w-0 flex-1 wrap-anywhere">{warning}</span>
          <button
            type="button"
            aria-label="Dismiss the warning"
            className="-m-1 p-1.5"
            onClick={() => setWarning(undefined)}
          >
            <X aria-hidden className="size-4" />
          </button>
        </p>
      )}
    </div>
  );
}
