import type { ReactNode } from "react";

import type { CombatantView, DamageType } from "../../connection";
import { Checkbox } from "../controls/forms/Checkbox";
import { DamageTypeSelect } from "../controls/forms/DamageTypeSelect";

export interface Blow {
  damageType?: DamageType;
  critical?: boolean;
}

interface BlowOptionsProps {
  combatant: CombatantView;
  blow: Blow;
  onChange: (blow: Blow) => void;
}

/** What the server needs to apply defenses and death saves to damage. */
export function BlowOptions({ combatant, blow, onChange }: BlowOptionsProps): ReactNode {
  return (
    <div className="flex items-center gap-4">
      <DamageTypeSelect
        value={blow.damageType}
        className="flex-1"
        onChange={(damageType) => onChange({ ...blow, damageType })}
      />
      {combatant.deathSaves && (
        <Checkbox
          label="Critical hit"
          checked={!!blow.critical}
          onChange={(critical) => onChange({ ...blow, critical })}
        />
      )}
    </div>
  );
}
