import type { CharacterView } from "../../../connection";

/** A character that this viewer controls, and the combatant that it is. */
export interface HeldCharacter {
  combatantId: string;
  held: CharacterView;
}
