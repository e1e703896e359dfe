import type { ReactNode } from "react";

import { Emblem } from "./Emblem";

interface NoticeProps {
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

/** A whole page that says one thing. */
export function Notice({ title, action, children }: NoticeProps): ReactNode {
  return (
    <main
      className="mx-auto flex min-h-dvh max-w-md flex-col items-center justify-center gap-4
        p-6"
    >
      <Emblem className="size-12" />
      <h1 className="text-center font-display text-2xl">{title}</h1>
      {children && (
        <p role="status" className="text-center text-muted">
          {children}
        </p>
      )}
      {action}
    </main>
  );
}
