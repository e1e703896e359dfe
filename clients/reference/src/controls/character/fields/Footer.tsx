import type { ReactNode } from "react";

/** Stays at the foot of a dialog while the rest scrolls. */
export function Footer({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={label}
      className="sticky bottom-0 -mx-5 -mb-5 flex flex-wrap items-center gap-x-3 gap-y-2 border-t
        bg-raised px-5 py-3"
    >
      {children}
    </section>
  );
}
