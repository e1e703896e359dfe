import type { ReactNode } from "react";

interface CompactSelectProps<Value extends string> {
  /** For screen readers. The options must explain themselves to the eye. */
  label: string;
  value: Value;
  options: Record<Value, string>;
  onChange: (value: Value) => void;
  className?: string;
}

/** As high as a small button, to stand in a line with some. */
export const COMPACT_FIELD = "field min-h-8 rounded-md pointer-coarse:min-h-10";

export function CompactSelect<Value extends string>(props: CompactSelectProps<Value>): ReactNode {
  const { label, value, options, onChange, className = "" } = props;
  return (
    <select
      aria-label={label}
      value={value}
      className={`${COMPACT_FIELD} px-1.5 pointer-fine:text-sm ${className}`}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {Object.entries<string>(options).map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}
