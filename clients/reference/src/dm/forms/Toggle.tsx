import type { ComponentProps, ReactNode } from "react";

interface ToggleProps extends ComponentProps<"button"> {
  isOn: boolean;
}

/** A chip that one tap turns on or off. Off, it is dashed and quiet. */
export function Toggle({ isOn, ...button }: ToggleProps): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      className="min-h-7 max-w-56 min-w-7 truncate rounded-md border border-dashed
        border-line-strong px-2 text-xs text-muted hover:text-ink aria-pressed:border-solid
        aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:font-semibold
        aria-pressed:text-accent pointer-coarse:min-h-10"
      {...button}
    />
  );
}
