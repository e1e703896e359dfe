import type { ReactNode } from "react";

/** Drawn to sit beside Lucide's icons, which have no twenty-sided die. */
export function D20({ className }: { className: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.4"
      strokeLinejoin="round"
      className={className}
    >
      <path d="M12 1.5 21.1 6.75v10.5L12 22.5 2.9 17.25V6.75Z" />
      <path d="M12 6.5 17.2 15.5H6.8Z" />
      <path d="M12 1.5v5M2.9 6.75 12 6.5l9.1.25-3.9 8.75 3.9 1.75" />
      <path d="M17.2 15.5 12 22.5l-5.2-7-3.9 1.75M6.8 15.5 2.9 6.75" />
    </svg>
  );
}
