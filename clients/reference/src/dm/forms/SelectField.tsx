import { useId, type ReactNode } from "react";

import { FieldLabel } from "./FieldLabel";

interface SelectFieldProps<Value extends string> {
  label: string;
  value: Value;
  /** The words for each value. */
  options: Record<Value, string>;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string>(props: SelectFieldProps<Value>): ReactNode {
  const { label, value, options, disabled, onChange } = props;
  const id = useId();
  return (
    <div className="min-w-0">
      <FieldLabel htmlFor={id}>{label}</FieldLabel>
      <select
        id={id}
        value={value}
        disabled={disabled}
        className="field w-full px-2 disabled:opacity-40 pointer-fine:text-sm"
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {Object.entries<string>(options).map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
