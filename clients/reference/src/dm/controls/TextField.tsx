import { useId, type ComponentProps, type ReactNode } from "react";

interface TextFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** A labelled box in a form that is sent as a whole. */
export function TextField({ label, onChange, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1 block truncate text-sm text-muted">
        {label}
      </label>
      <input
        id={id}
        autoComplete="off"
        className="field block w-full"
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
    </div>
  );
}
