import type { CombatantView } from "../../connection";

/** A combatant that this player's seat holds. */
export interface HeldCombatant {
  id: string;
  combatant: CombatantView;
}
