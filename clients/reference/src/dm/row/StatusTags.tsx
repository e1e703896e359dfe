import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { DeathSavePips } from "../../controls/combatant/DeathSavePips";
import { EffectTag } from "../../controls/combatant/EffectTags";
import { effectKey, isPlainCondition } from "../../controls/combatant/effectWords";
import { Tooltip } from "../../controls/page/Tooltip";

const TAG = "mr-1 flex min-h-7 max-w-40 items-center rounded-md text-xs pointer-coarse:min-h-10";

interface StatusTagsProps {
  combatant: CombatantView;
  onToggleStatus: () => void;
}

export function DeathSaveTag({ combatant, onToggleStatus }: StatusTagsProps): ReactNode {
  if (!combatant.deathSaves) return null;
  return (
    <button type="button" className={`shrink-0 ${TAG}`} onClick={onToggleStatus}>
      <DeathSavePips deathSaves={combatant.deathSaves} />
    </button>
  );
}

/** A plain condition has its icon instead. */
export function NamedEffectTags({ combatant, onToggleStatus }: StatusTagsProps): ReactNode {
  return combatant.effects
    .filter((effect) => !isPlainCondition(effect))
    .map((effect, place) => (
      <Tooltip key={effectKey(effect, place)} text={<EffectTag effect={effect} />}>
        <button type="button" className={TAG} onClick={onToggleStatus}>
          <EffectTag effect={effect} brief />
        </button>
      </Tooltip>
    ));
}
