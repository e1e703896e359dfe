import type { Locator, Page } from "playwright-core";

import type { Character } from "../../../clients/reference/connection";
import { Tracker } from "../dm/tracker";
import { characterCard, joinAs } from "../harness/phone";
import type { Stage } from "../harness/stage";
import type { Table } from "../harness/table";

/** STR 9, DEX 15, CON 14, INT 16, WIS 13, CHA 11 as a human: 26 HP, AC 12, slots 4 and 3. */
export const WIZARD: Character = {
  ruleset: "5e",
  name: "Ysolde",
  species: "human",
  class: "wizard",
  level: 4,
  xp: 2_700,
  abilities: { STR: 8, DEX: 14, CON: 13, INT: 15, WIS: 12, CHA: 10 },
  skills: ["arcana"],
  weapons: ["dagger", "quarterstaff"],
  specialAbilities: ["Arcane Recovery"],
};

export async function addCharacter(table: Table, character: Character): Promise<string> {
  return (await table.send({ type: "CreateCharacter", character })).combatantIds[0];
}

export async function seatedAsWizard(stage: Stage) {
  const table = await stage.newTable();
  const combatantId = await addCharacter(table, WIZARD);
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Ysolde");
  return { table, combatantId, phone, card: characterCard(phone, "Ysolde") };
}

export async function openParty(stage: Stage, table: Table): Promise<Tracker> {
  const tracker = await Tracker.open(stage, table);
  await tracker.button("Party").click();
  return tracker;
}

export const region = (within: Page | Locator, name: string): Locator =>
  within.getByRole("region", { name, exact: true });

/** A part of the builder, by how its heading begins. */
export const fold = (within: Page | Locator, title: string): Locator =>
  within.locator("dialog button[aria-expanded]").filter({ hasText: new RegExp(`^${title}`) });

export const box = (within: Page | Locator, label: string): Locator =>
  within.getByLabel(label, { exact: true });

export function upload(page: Page, file: object): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(file));
  const input = page.locator("dialog input[type=file]");
  return input.setInputFiles({ name: "hero.json", mimeType: "application/json", buffer });
}

export const lastRoll = (page: Page): Locator => page.getByRole("status", { name: "Last roll" });

export const score = (page: Page, ability: string): Locator =>
  page.getByLabel(`${ability} score`, { exact: true });

export function scoresShown(page: Page): Promise<number[]> {
  const fields = page.getByLabel(/^[A-Z]{3} score$/);
  return fields.evaluateAll((all) => all.map((field) => Number((field as HTMLInputElement).value)));
}
