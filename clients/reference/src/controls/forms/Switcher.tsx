import type { ReactNode } from "react";

interface SwitcherProps<Value extends string> {
  label: string;
  value: Value;
  options: Partial<Record<Value, string>>;
  onChange: (value: Value) => void;
}

/** Chooses which of a few views is shown beneath it. */
export function Switcher<Value extends string>(props: SwitcherProps<Value>): ReactNode {
  const { label, value, options, onChange } = props;
  return (
    <div role="group" aria-label={label} className="flex w-fit shrink-0 rounded-lg bg-page p-0.5">
      {Object.entries<string | undefined>(options).map(([option, words]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          className="min-h-8 rounded-md px-3 text-sm font-medium text-muted hover:text-ink
            aria-pressed:bg-line aria-pressed:text-ink pointer-coarse:min-h-9"
          onClick={() => onChange(option as Value)}
        >
          {words}
        </button>
      ))}
    </div>
  );
}
