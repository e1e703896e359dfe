import type { PromptView, SpellTrigger } from "../../../connection";

const AFTERTHOUGHTS: SpellTrigger[] = ["after_melee_hit", "after_weapon_hit", "missed"];

/** Something to add to one's own attack once it has hit or missed. Nothing waits for it. */
export function isAfterthought({ trigger }: PromptView): boolean {
  return trigger !== undefined && AFTERTHOUGHTS.includes(trigger);
}
