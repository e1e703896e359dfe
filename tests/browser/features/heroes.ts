import type { Character } from "../../../clients/reference/connection";
import { addCharacter } from "../characters/party";
import { characterCard, joinAs } from "../harness/phone";
import type { Stage } from "../harness/stage";

/** STR, DEX and CHA 16 as a human, with a proficiency bonus of 3. */
export const HERO: Character = {
  ruleset: "5e",
  name: "Vex",
  species: "human",
  class: "fighter",
  level: 5,
  abilities: { STR: 15, DEX: 15, CON: 13, INT: 9, WIS: 11, CHA: 15 },
  weapons: ["shortsword"],
};

/** Vex has the first turn against an ogre of 200 HP and AC 11, and nothing waits for the DM. */
export async function heroInAFight(stage: Stage, changes: Partial<Character>) {
  const table = await stage.newTable();
  const vex = await addCharacter(table, { ...HERO, ...changes });
  const ogre = await table.add({ name: "Ogre", maxHp: 200, ac: 11, initiative: 5 });
  await table.send({ type: "SetRules", playerActions: "apply" });
  await table.send({ type: "SetInitiative", combatantId: vex, value: 20 });
  await table.send({ type: "StartCombat" });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Vex");
  const [card, dialog] = [characterCard(phone, "Vex"), phone.getByRole("dialog")];
  return { table, vex, ogre, phone, card, dialog };
}
