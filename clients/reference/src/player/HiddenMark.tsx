import { EyeClosed } from "lucide-react";
import type { ReactNode } from "react";

/** Lies on the top edge of a character's card, so that being hidden moves no control. */
export function HiddenMark({ name }: { name: string }): ReactNode {
  return (
    <p
      role="status"
      className="absolute -top-3 left-4 flex max-w-[calc(100%-2rem)] animate-appear items-center
        gap-1.5 rounded-full border border-accent bg-page px-2.5 text-xs leading-5 text-accent"
    >
      <EyeClosed aria-hidden className="size-3.5 shrink-0" />
      <span className="truncate">{name}</span>
      <span className="-ml-0.5 shrink-0">is hidden from the other players</span>
    </p>
  );
}
