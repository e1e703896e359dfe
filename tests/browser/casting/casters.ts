import type { Locator } from "playwright-core";

import type { Character } from "../../../clients/reference/connection";
import { addCharacter, WIZARD } from "../characters/party";
import { characterCard, joinAs } from "../harness/phone";
import type { Stage } from "../harness/stage";

export const spellCard = (card: Locator, name: string): Locator =>
  card
    .getByRole("group", { name: "Spells", exact: true })
    .getByRole("button", { name: new RegExp(`^${name}\\b`) });

export const slotLevel = (within: Locator, level: number): Locator =>
  within.getByRole("group", { name: "Slot level" }).getByRole("button", { name: `Level ${level}` });

/** Ysolde, with 16 in every casting ability, has the first turn against an ogre and a troll. */
export async function casterInAFight(stage: Stage, changes: Partial<Character>) {
  const table = await stage.newTable();
  const abilities = { ...WIZARD.abilities, WIS: 15, CHA: 15 };
  const ysolde = await addCharacter(table, {
    ...WIZARD,
    skills: [],
    xp: undefined,
    abilities,
    ...changes,
  });
  const ogre = await table.add({ name: "Ogre", maxHp: 200, ac: 11, initiative: 5 });
  const troll = await table.add({ name: "Troll", maxHp: 200, ac: 11, initiative: 4 });
  await table.send({ type: "SetRules", playerActions: "apply" });
  await table.send({ type: "SetInitiative", combatantId: ysolde, value: 20 });
  await table.send({ type: "StartCombat" });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Ysolde");
  const slotsLeft = async () => (await table.view()).characters[ysolde].spellSlotsLeft;
  const [card, dialog] = [characterCard(phone, "Ysolde"), phone.getByRole("dialog")];
  return { table, ysolde, ogre, troll, phone, card, dialog, slotsLeft };
}
