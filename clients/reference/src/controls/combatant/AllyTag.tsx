import { Handshake } from "lucide-react";
import type { ReactNode } from "react";

import type { Side } from "../../../connection";

/** A word and a shape for an ally, and nothing for the other sides. It takes its text's size. */
export function AllyTag({ side, className = "" }: { side: Side; className?: string }): ReactNode {
  if (side !== "ally") return null;
  return (
    <span className={`inline-flex shrink-0 items-center gap-[0.25em] text-temporary ${className}`}>
      <Handshake aria-hidden className="size-[1.1em]" />
      Ally
    </span>
  );
}
