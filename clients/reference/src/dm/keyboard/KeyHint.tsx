import type { ReactNode } from "react";

/** A control's key, drawn inside it. It is no part of its name, and a finger has no use for it. */
export function KeyHint({ keys }: { keys: string | number }): ReactNode {
  return (
    <span
      aria-hidden
      data-keys={keys}
      className="min-w-5 rounded border bg-page px-1 text-center text-xs leading-5 font-normal
        text-muted after:content-[attr(data-keys)] pointer-coarse:hidden"
    />
  );
}
