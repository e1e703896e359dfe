import type { Locator, Page } from "playwright-core";

import { BRANN } from "../../../clients/reference/src/host/sampleParty";
import { addCharacter, region } from "../characters/party";
import { characterCard, joinAs } from "../harness/phone";
import type { Stage } from "../harness/stage";
import type { Table } from "../harness/table";

const startsWith = (name: string): RegExp => new RegExp(`^${name}\\b`);

export const actionCard = (card: Locator, name: string): Locator =>
  card.getByRole("group", { name: "Actions" }).getByRole("button", { name: startsWith(name) });

export const target = (within: Page | Locator, name: string): Locator =>
  within.getByRole("group", { name: "Targets" }).getByRole("button", { name: startsWith(name) });

export const ownAction = (phone: Page): Locator =>
  phone.getByRole("status", { name: "Your action" });

export const latestActions = (screen: Page): Locator =>
  screen.getByRole("log", { name: "Latest actions" }).locator("p");

export const question = (phone: Page): Locator => region(phone, "Your roll is needed");

/** Counts the taps and keys that the page gets from now on. */
export async function countPresses(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(() => {
    (window as any).presses = 0;
    for (const type of ["pointerdown", "keydown"]) {
      window.addEventListener(type, () => (window as any).presses++, true);
    }
  });
  return () => page.evaluate(() => (window as any).presses);
}

/** A large bonus or penalty settles a roll that the server makes. */
export function addBonus(table: Table, combatantId: string, test: "attack" | "save", by: number) {
  const modifiers = [{ kind: "bonus" as const, tests: [test], amount: String(by) }];
  const effect = { name: "Fate", rules: { modifiers } };
  return table.send({ type: "AddEffect", combatantIds: [combatantId], effect });
}

export async function waitingActionId(table: Table): Promise<string> {
  const actions = Object.entries((await table.view()).actionsInProgress);
  return actions.find(([, { stage }]) => stage === "approval")![0];
}

/** Brann, whose weapons hit at +5, has the first turn against an ogre of 200 HP and AC 11. */
export async function skirmish(stage: Stage, playerActions: "approve" | "apply") {
  const table = await stage.newTable();
  const brann = await addCharacter(table, BRANN);
  const ogre = await table.add({ name: "Ogre", maxHp: 200, ac: 11, initiative: 5 });
  await table.send({ type: "SetRules", playerActions });
  await table.send({ type: "SetInitiative", combatantId: brann, value: 20 });
  await table.send({ type: "StartCombat" });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Brann");

  async function holdAlly(creatureId: string, name: string) {
    const id = await table.add({ creatureId, side: "ally", initiative: 15 });
    const seatId = (await table.combatant(brann)).seatId!;
    await table.send({ type: "AssignSeat", combatantId: id, seatId });
    return { id, card: characterCard(phone, name) };
  }

  return { table, brann, ogre, phone, card: characterCard(phone, "Brann"), holdAlly };
}
