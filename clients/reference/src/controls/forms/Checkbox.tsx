import type { ReactNode } from "react";

interface CheckboxProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, disabled, onChange }: CheckboxProps): ReactNode {
  return (
    <label
      className="flex min-h-8 w-fit cursor-pointer items-center gap-2 text-sm
        has-disabled:cursor-default has-disabled:opacity-40 pointer-coarse:min-h-10"
    >
      <input
        type="checkbox"
        className="size-4"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
