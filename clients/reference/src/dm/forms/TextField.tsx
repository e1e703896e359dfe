import { useId, type ComponentProps, type ReactNode } from "react";

import { FieldLabel } from "./FieldLabel";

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
      <FieldLabel htmlFor={id}>{label}</FieldLabel>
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
