import type { ReactNode } from "react";

import type { DamageType } from "../../../connection";
import { CompactSelect } from "./CompactSelect";
import { DAMAGE_TYPE_WORDS } from "./vocabulary";

interface DamageTypeSelectProps {
  value: DamageType | undefined;
  onChange: (type: DamageType | undefined) => void;
  className?: string;
}

export function DamageTypeSelect({ value, onChange, className }: DamageTypeSelectProps): ReactNode {
  return (
    <CompactSelect
      label="Damage type"
      value={value ?? ""}
      options={{ "": "No type", ...DAMAGE_TYPE_WORDS }}
      className={className}
      onChange={(type) => onChange(type || undefined)}
    />
  );
}
