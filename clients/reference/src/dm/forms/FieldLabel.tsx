import type { ReactNode } from "react";

export function FieldLabel({
  htmlFor,
  children,
}: {
  htmlFor: string;
  children: string;
}): ReactNode {
  return (
    <label htmlFor={htmlFor} className="mb-1 block truncate text-sm text-muted">
      {children}
    </label>
  );
}
