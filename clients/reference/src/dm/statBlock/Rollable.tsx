import type { MouseEvent, ReactNode } from "react";

interface RollableProps {
  /** What it does, such as "Attack with Rend". The words shown are read out after it. */
  does: string;
  /** Without it the words are only text, as they are for a creature that isn't in the fight. */
  onPress?: (press: MouseEvent) => void;
  children: string;
}

/** A figure in a stat block that rolls. */
export function Rollable({ does, onPress, children }: RollableProps): ReactNode {
  if (!onPress) return children;
  return (
    <button
      type="button"
      aria-label={`${does}: ${children}`}
      className="rounded bg-accent/10 px-1 text-left text-accent hover:bg-accent/20
        pointer-coarse:my-0.5 pointer-coarse:px-1.5 pointer-coarse:py-1"
      onClick={onPress}
    >
      {children}
    </button>
  );
}
