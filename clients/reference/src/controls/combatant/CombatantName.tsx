import type { ReactNode } from "react";

/** One line. A long name is cut short, but never the number that tells two goblins apart. */
export function CombatantName({
  name,
  className = "",
}: {
  name: string;
  className?: string;
}): ReactNode {
  const [, stem = name, number] = /^(.+)( \d+)$/.exec(name) ?? [];
  return (
    <span className={`flex min-w-0 ${className}`}>
      <span className="truncate">{stem}</span>
      {number && <span className="whitespace-pre">{number}</span>}
    </span>
  );
}
