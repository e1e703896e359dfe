import { useContext, useId, type ComponentProps, type ReactNode } from "react";

import { Rejection } from "../../controls/rejections/Rejection";
import { FaultContext } from "./fault";
import { FieldLabel } from "./FieldLabel";

interface TextFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** A labelled box in a form that is sent as a whole. */
export function TextField({ label, onChange, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  const fault = useContext(FaultContext);
  const message = fault?.field === input.name ? fault?.message : undefined;
  return (
    <div className="min-w-0">
      <FieldLabel htmlFor={id}>{label}</FieldLabel>
      <input
        id={id}
        autoComplete="off"
        aria-invalid={message ? true : undefined}
        className="field block w-full aria-invalid:border-danger"
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
      <Rejection message={message} className="mt-1" />
    </div>
  );
}
