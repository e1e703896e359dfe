import { readFile } from "node:fs/promises";

import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button, characterCard, joinAs } from "../harness/phone";
import { expectGone, expectText } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { openParty, region, score, scoresShown, seatedAsWizard, WIZARD } from "./party";

const stage = setUpStage();

async function building(...choices: string[]) {
  const table = await stage.newTable();
  const { page } = await openParty(stage, table);
  await button(page, "New character").click();
  await page.getByLabel("Name", { exact: true }).fill("Brann");
  for (const choice of choices) await button(page, choice).click();
  return { table, page, preview: region(page, "Preview") };
}

function upload(page, text: string): Promise<void> {
  const file = { name: "hero.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("dialog input[type=file]").setInputFiles(file);
}

async function download(page) {
  const started = page.waitForEvent("download");
  await button(page, "Download").click();
  const file = await started;
  return { name: file.suggestedFilename(), json: await readFile(await file.path(), "utf8") };
}

test("the standard array trades scores, and a fighter has no spell figures", async () => {
  const { page, preview } = await building("Dwarf", "Fighter");
  await score(page, "CON").selectOption("15");

  expect(await scoresShown(page)).toEqual([13, 14, 15, 10, 12, 8]);
  await expectText(preview, "Max HP 13 AC 12 Initiative +2 Speed 25");
  expect(await preview.innerText()).not.toContain("Spell");
  expect(await axeViolations(page)).toEqual([]);
});

test("point buy counts the points, and won't save more than 27", async () => {
  const { table, page, preview } = await building("Human", "Rogue", "Point buy");
  for (const ability of ["STR", "DEX", "CON"]) await score(page, ability).selectOption("15");
  await score(page, "INT").selectOption("9");
  await expectText(page.getByRole("dialog"), "28 of 27 points spent");

  await button(page, "Save").click();
  await expectText(preview, "That is 28 points of 27.");
  await score(page, "INT").selectOption("8");
  await button(page, "Save").click();

  await expectGone(preview);
  expect(Object.values((await table.view()).characters)).toMatchObject([
    { character: { abilities: { STR: 15, DEX: 15, CON: 15, INT: 8, WIS: 8, CHA: 8 } } },
  ]);
});

test("rolled scores are the six that the server rolled", async () => {
  const { page } = await building("Elf", "Druid", "Roll 4d6");
  await expectText(page.getByRole("dialog"), "The whole table saw this roll.");

  const frames = stage.traffic.framesReceivedBy(page).map((frame) => JSON.parse(frame));
  const { rolls } = frames.find((frame) => frame.result?.rolls).result;
  expect(await scoresShown(page)).toEqual(rolls.map((roll) => roll.total));
  expect(rolls.map((roll) => roll.dice.length)).toEqual([4, 4, 4, 4, 4, 4]);
});

test("a wrong score or file is explained, and closing the dialog loses nothing", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const { page, preview } = await building("Orc", "Barbarian", "Type them");
  await score(page, "STR").fill("45");
  await expectText(preview, /^STR must be a whole number from 1 to 30/);
  await score(page, "STR").fill("lots");
  await expectText(preview, "STR must be a whole number, not “lots”.");
  await upload(page, JSON.stringify({ ...WIZARD, class: "chef" }));
  await expectText(page.getByRole("alert"), /chef.*barbarian, bard/);

  await score(page, "STR").fill("17");
  await page.keyboard.press("Escape");
  await button(page, "New character").click();
  await expectText(page.getByRole("dialog"), "19 (+4)");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Brann");
});

test("a file comes back after an edit with the fields that only its owner knows", async () => {
  const { page } = await building();
  await upload(page, JSON.stringify({ ...WIZARD, familiar: { kind: "owl" } }));
  await expectText(region(page, "Preview"), "Max HP 26");
  await button(page, "Save").click();
  await button(page, "Sheet").click();
  await button(page, "Edit").click();
  await page.getByLabel("Armor bonus").fill("3");
  await button(page, "Save").click();
  await expectText(region(page, "Quick stats"), "AC 15");

  const { name, json } = await download(page);
  expect(name).toBe("Ysolde.json");
  expect(JSON.parse(json)).toMatchObject({ ...WIZARD, armorBonus: 3, familiar: { kind: "owl" } });
});

test("a Basic Fantasy file keeps a stated modifier until that score is edited", async () => {
  const { table, page, preview } = await building();
  await table.send({ type: "SetRules", ruleset: "basic-fantasy" });
  await button(page, "Roll 3d6").waitFor();
  const abilities = { STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 10, CHA: 10 };
  const pim = { name: "Pim", class: "thief", level: 1, hp: 3, abilities };
  await upload(page, JSON.stringify({ ...pim, ability_mods: { STR: 2, CHA: -1 } }));
  await expectText(preview, "Max HP 3");
  await score(page, "STR").fill("13");
  await button(page, "Save").click();
  await button(page, "Sheet").click();

  const { json } = await download(page);
  expect(JSON.parse(json)).toMatchObject({ hp: 3, ability_mods: { STR: 1, CHA: -1 } });
});

test("an open editor doesn't write over XP and a level gained meanwhile", async () => {
  const { table, combatantId, phone, card } = await seatedAsWizard(stage);
  await button(card, "Sheet").tap();
  await button(card, "Edit").tap();
  await phone.getByLabel("Armor bonus").fill("1");

  await table.send({ type: "AwardXp", amount: 4_000 });
  await table.send({ type: "LevelUp", combatantId });
  await expectText(region(phone, "Preview"), "Max HP 32 AC 13");
  await button(phone, "Save").tap();

  await expectGone(region(phone, "Preview"));
  await expectText(card, "Level 5 Human Wizard 6,700 XP, next at 14,000");
  await button(card, "See what level 5 changed").tap();
  await expectText(phone.getByRole("dialog"), "Hit points 26 32");
});

test("a party member with only a name can be given a sheet", async () => {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 24, ac: 15 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  for (const name of ["Add a character sheet", "Gnome", "Monk", "Save"]) {
    await button(phone, name).tap();
  }

  await button(characterCard(phone, "Mira"), "Sheet").tap();
  await expectText(characterCard(phone, "Mira"), "Level 1 Gnome Monk");
  expect((await table.view()).order).toEqual([mira]);
});

test("a first sheet says which typed figures it will replace", async () => {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 24, ac: 17 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  for (const name of ["Add a character sheet", "Dwarf", "Fighter"]) await button(phone, name).tap();
  const preview = phone.getByRole("region", { name: "Preview" });
  await expectText(preview, "Saving changes max HP from 24 to 12, and AC from 17 to 12.");
  expect(await axeViolations(phone)).toEqual([]);

  await phone.getByLabel("Armor bonus").fill("5");
  await expectText(preview, "Saving changes max HP from 24 to 12. ");
  await button(phone, "Save").tap();
  await expect.poll(() => table.combatant(mira)).toMatchObject({ maxHp: 12, ac: 17 });
});
