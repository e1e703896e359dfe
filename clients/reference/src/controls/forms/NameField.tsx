import type { ComponentProps, ReactNode } from "react";

const NAME_CHARS = 64;

interface NameFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  value: string;
  onChange: (name: string) => void;
}

export function NameField({ label, onChange, className = "", ...rest }: NameFieldProps): ReactNode {
  return (
    <label className={`flex min-w-0 flex-col gap-2 ${className}`}>
      <span className="eyebrow">{label}</span>
      <input
        required
        autoComplete="off"
        maxLength={NAME_CHARS}
        onChange={(event) => onChange(event.target.value)}
        className="field min-h-13 rounded-xl"
        {...rest}
      />
    </label>
  );
}
