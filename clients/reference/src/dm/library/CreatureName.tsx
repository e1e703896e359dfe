import type { ReactNode } from "react";

/** One line of a list. The source tells namesakes apart, so a long name can't push it out. */
export function CreatureName({ name, source }: { name: string; source?: string }): ReactNode {
  return (
    <span className="flex min-w-0 flex-1 items-baseline gap-2">
      <span className="truncate">{name}</span>{" "}
      <span className="min-w-12 flex-1 truncate text-xs text-muted">{source}</span>
    </span>
  );
}
