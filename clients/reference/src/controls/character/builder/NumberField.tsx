import type { ReactNode } from "react";

import { NUMBER_LABELS, type DraftProps, type TypedNumber } from "./draft";

export function NumberField(
  props: DraftProps & { field: TypedNumber; whenEmpty: string },
): ReactNode {
  const { draft, field, whenEmpty, onChange } = props;
  return (
    <label className="flex min-w-0 flex-col gap-1">
      <span className="text-sm text-muted">{NUMBER_LABELS[field]}</span>
      <input
        inputMode="numeric"
        autoComplete="off"
        value={draft[field]}
        placeholder={whenEmpty}
        className="field min-h-11"
        onChange={(event) => onChange({ [field]: event.target.value })}
      />
    </label>
  );
}
