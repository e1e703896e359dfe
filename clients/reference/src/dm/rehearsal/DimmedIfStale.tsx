import type { ReactNode } from "react";

import type { Rehearsing } from "./useRehearsal";

interface DimmedIfStaleProps {
  of: Rehearsing;
  className?: string;
  children: ReactNode;
}

/** Dims what it holds while that is of an earlier fight, but not so far that it can't be read. */
export function DimmedIfStale({ of, className = "", children }: DimmedIfStaleProps): ReactNode {
  const dimmed = of.status === "done" ? "" : "text-muted opacity-80 grayscale";
  return (
    <div aria-busy={of.status === "running"} className={`transition ${dimmed} ${className}`}>
      {children}
    </div>
  );
}
