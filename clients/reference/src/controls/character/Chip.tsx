import { Check } from "lucide-react";
import type { ReactNode } from "react";

interface ChipProps {
  isOn: boolean;
  disabled?: boolean;
  onPress: () => void;
  children: ReactNode;
}

/** One choice among several. Its tick sits on the corner, so choosing moves nothing. */
export function Chip({ isOn, disabled, onPress, children }: ChipProps): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      disabled={disabled}
      onClick={onPress}
      className="relative min-h-10 rounded-lg border px-2.5 text-sm enabled:hover:border-line-strong
        disabled:opacity-40 aria-pressed:border-accent! aria-pressed:bg-accent-soft"
    >
      {children}
      {isOn && (
        <Check
          aria-hidden
          strokeWidth={3}
          className="absolute -top-1 -right-1 size-3.5 rounded-full bg-accent p-0.5 text-on-accent"
        />
      )}
    </button>
  );
}

interface ChipGroupProps {
  label: string;
  hint?: string;
  children: ReactNode;
}

export function ChipGroup({ label, hint, children }: ChipGroupProps): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="eyebrow mb-2">{label}</legend>
      {hint && <p className="mb-2 text-sm text-muted">{hint}</p>}
      <div className="flex flex-wrap gap-1.5">{children}</div>
    </fieldset>
  );
}
