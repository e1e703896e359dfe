import type { ReactNode } from "react";

import { Rejection } from "./Rejection";
import { dismissStrayRejection, useStrayRejections } from "./strayRejections";

/** The refusals that no control is left to show. It renders nothing while there are none. */
export function RefusedChanges({ className = "" }: { className?: string }): ReactNode {
  const strays = useStrayRejections();
  if (strays.length === 0) return null;
  return (
    <section
      aria-label="Changes that were refused"
      className={`pointer-events-auto max-h-[40dvh] space-y-1 overflow-y-auto rounded-xl
        border border-danger bg-raised p-1.5 shadow-xl ${className}`}
    >
      <p className="px-1.5 text-sm font-semibold">
        {strays.length === 1 ? "A change of yours" : "Some changes of yours"} didn't go through
      </p>
      {strays.map((stray) => (
        <Rejection
          key={stray.key}
          message={stray.words}
          onDismiss={() => dismissStrayRejection(stray)}
        />
      ))}
    </section>
  );
}
