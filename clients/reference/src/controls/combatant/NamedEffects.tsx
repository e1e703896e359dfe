import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { EffectTag } from "./EffectTags";
import { effectKey, isPlainCondition } from "./effectWords";

/** The effects that StatusIcons doesn't show, as items of the flex box around them. */
export function NamedEffects({ combatant }: { combatant: CombatantView }): ReactNode {
  return combatant.effects
    .filter((effect) => !isPlainCondition(effect))
    .map((effect, place) => <EffectTag key={effectKey(effect, place)} effect={effect} brief />);
}
