import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";

import { useTableState, useUnansweredCount } from "../table/useTable";
import { Rejection } from "./Rejection";
import { useStrayRejection } from "./strayRejections";

function waitingWords(count: number): string {
  if (count === 0) return "";
  return count === 1 ? " 1 change is waiting." : ` ${count} changes are waiting.`;
}

/** Floats over the top of the page, so nothing moves when the connection drops. */
export function ConnectionBanner({ className = "text-sm" }: { className?: string }): ReactNode {
  const isLost = useTableState((state) => state.status === "reconnecting");
  const isSaving = useTableState((state) => state.saving);
  const waiting = waitingWords(useUnansweredCount());
  const [strayRejection, dismiss] = useStrayRejection();

  let trouble: string | undefined;
  if (isLost) trouble = `Connection lost. Reconnecting…${waiting}`;
  else if (!isSaving) trouble = `The server can't save right now, so play is paused.${waiting}`;

  return (
    <div className="pointer-events-none fixed inset-x-2 top-2 z-50 flex flex-col items-center gap-2">
      <div role="status" className={className}>
        {trouble && (
          <p
            className="flex animate-appear items-center gap-[0.6em] rounded-2xl bg-bloodied px-[1em] py-2
              font-semibold text-page shadow-lg"
          >
            <WifiOff aria-hidden className="size-[1.15em] shrink-0" />
            {trouble}
          </p>
        )}
      </div>
      <Rejection message={strayRejection} onDismiss={dismiss} className="pointer-events-auto" />
    </div>
  );
}
