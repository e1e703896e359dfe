import type { ReactNode } from "react";

export function KeyCap({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd
      className="inline-block min-w-6 rounded border bg-page px-1.5 text-center font-sans text-xs
        leading-5 text-muted"
    >
      {children}
    </kbd>
  );
}
