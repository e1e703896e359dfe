import type { Command, LastingSpellView, SpellView } from "../../../connection";
import type { HeldCombatant } from "../heldCombatant";

/** What is left of a power that has been used. */
export interface InForce {
  lasting?: LastingSpellView;
  end: Command;
}

/** A power that lasts leaves an entry of its name on its user, or an effect if it is its own. */
export function inForce(held: HeldCombatant, { name, uses }: SpellView): InForce | undefined {
  const { id: combatantId, combatant } = held;
  const lasting = combatant.lastingSpells?.find((each) => each.name === name && each.isOwn);
  if (lasting) return { lasting, end: { type: "EndSpell", combatantId, spell: name } };
  const isOnSelf = uses[0]?.aim === "self" && combatant.effects.some((each) => each.name === name);
  return isOnSelf ? { end: { type: "RemoveEffect", combatantId, name } } : undefined;
}
