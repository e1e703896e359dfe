import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { DeathSavePips } from "../../components/DeathSavePips";
import { EffectTag } from "../../components/EffectTags";
import { effectKey, isPlainCondition } from "../../components/effectWords";
import { Tooltip } from "../../components/Tooltip";

const TAG = "mr-1 flex min-h-7 max-w-40 items-center rounded-md text-xs pointer-coarse:min-h-10";

interface StatusTagsProps {
  combatant: CombatantView;
  onToggleStatus: () => void;
}

/** Death saves and named effects. A plain condition has its icon instead. */
export function StatusTags({ combatant, onToggleStatus }: StatusTagsProps): ReactNode {
  const { deathSaves, effects } = combatant;
  return (
    <>
      {deathSaves && (
        <button type="button" className={TAG} onClick={onToggleStatus}>
          <DeathSavePips deathSaves={deathSaves} />
        </button>
      )}
      {effects
        .filter((effect) => !isPlainCondition(effect))
        .map((effect) => (
          <Tooltip key={effectKey(effect)} text={<EffectTag effect={effect} />}>
            <button type="button" className={TAG} onClick={onToggleStatus}>
              <EffectTag effect={effect} brief />
            </button>
          </Tooltip>
        ))}
    </>
  );
}
