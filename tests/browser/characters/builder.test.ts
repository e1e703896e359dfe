import { readFile } from "node:fs/promises";

import { expect, test } from "vitest";

import type { Ruleset } from "../../../clients/reference/connection";
import { axeViolations } from "../harness/accessibility";
import { button, characterCard, joinAs } from "../harness/phone";
import { expectGone, expectText } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import {
  addCharacter,
  box,
  fold,
  openParty,
  region,
  score,
  scoresShown,
  seatedAsWizard,
  upload,
  WIZARD,
} from "./party";

const stage = setUpStage();

async function building(species: string, calling: string, method = "Standard array") {
  const table = await stage.newTable();
  const { page } = await openParty(stage, table);
  await button(page, "New character").click();
  await page.getByLabel("Name", { exact: true }).fill("Brann");
  for (const choice of [species, calling]) await button(page, choice).click();
  await fold(page, "Ability scores").click();
  await button(page, method).click();
  return { table, page, preview: region(page, "Preview") };
}

async function importing(file: object, ruleset: Ruleset = "5e") {
  const table = await stage.newTable();
  await table.send({ type: "SetRules", ruleset });
  const { page } = await openParty(stage, table);
  for (const name of ["New character", "Import"]) await button(page, name).click();
  await upload(page, file);
  return { page, preview: region(page, "Preview") };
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

  expect(await scoresShown(page)).toEqual([14, 13, 15, 8, 12, 10]);
  // A hill dwarf in chain mail, with a shield and the Defense style.
  await expectText(preview, "Max HP 14 AC 19 Initiative +1 Speed 25");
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
  await button(page, "Import").click();
  await upload(page, { ...WIZARD, class: "chef" });
  await expectText(page.getByRole("alert"), /chef.*barbarian, bard/);

  await button(page, "Build").click();
  await fold(page, "Ability scores").click();
  await score(page, "STR").fill("17");
  await page.keyboard.press("Escape");
  await button(page, "New character").click();
  await expectText(page.getByRole("dialog"), "STR 19");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Brann");
});

test("a file comes back after an edit with the fields that only its owner knows", async () => {
  const { page, preview } = await importing({ ...WIZARD, familiar: { kind: "owl" } });
  await expectText(preview, "Max HP 26");
  for (const name of ["Add to the table", "Sheet", "Edit"]) await button(page, name).click();
  await fold(page, "Armor and weapons").click();
  await page.getByLabel("Armor bonus").fill("3");
  await button(page, "Save").click();
  await expectText(region(page, "Quick stats"), "AC 15");

  const { name, json } = await download(page);
  expect(name).toBe("Ysolde.json");
  expect(JSON.parse(json)).toMatchObject({ ...WIZARD, armorBonus: 3, familiar: { kind: "owl" } });
});

test("a Basic Fantasy file keeps a stated modifier until that score is edited", async () => {
  const abilities = { STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 10, CHA: 10 };
  const pim = { name: "Pim", class: "thief", level: 1, hp: 3, abilities };
  const file = { ...pim, ability_mods: { STR: 2, CHA: -1 } };
  const { page, preview } = await importing(file, "basic-fantasy");
  await expectText(preview, "Max HP 3");
  for (const name of ["Add to the table", "Sheet", "Edit"]) await button(page, name).click();
  await fold(page, "Ability scores").click();
  await score(page, "STR").fill("13");
  await button(page, "Save").click();
  await expectGone(preview);

  const { json } = await download(page);
  expect(JSON.parse(json)).toMatchObject({ hp: 3, ability_mods: { STR: 1, CHA: -1 } });
});

test("an open editor doesn't write over XP and a level gained meanwhile", async () => {
  const { table, combatantId, phone, card } = await seatedAsWizard(stage);
  await button(card, "Sheet").tap();
  await button(card, "Edit").tap();
  await fold(phone, "Armor and weapons").tap();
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
  await expectText(characterCard(phone, "Mira"), "Level 1 Rock Gnome Monk");
  expect((await table.view()).order).toEqual([mira]);
});

test("a first sheet says which typed figures it will replace", async () => {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 24, ac: 17 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  for (const name of ["Add a character sheet", "Dwarf", "Fighter"]) await button(phone, name).tap();
  const preview = phone.getByRole("region", { name: "Preview" });
  await fold(phone, "Armor and weapons").tap();
  await box(phone, "Armor worn").selectOption("No armor");
  await box(phone, "Shield").uncheck();
  await expectText(preview, "Saving changes max HP from 24 to 14, and AC from 17 to 11.");
  expect(await axeViolations(phone)).toEqual([]);

  // The Defense style adds 1 to it.
  await phone.getByLabel("Armor bonus").fill("5");
  await expectText(preview, "Saving changes max HP from 24 to 14. ");
  await button(phone, "Save").tap();
  await expect.poll(() => table.combatant(mira)).toMatchObject({ maxHp: 14, ac: 17 });
});

test("the editor adds one's own things, and keeps those that it can't show", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const table = await stage.newTable();
  const boots = { name: "Boots", figures: [{ figure: "speed" as const, by: 5 }], isImported: true };
  const casting = { ability: "INT", kind: "half_rounded_up" } as const;
  const classes = [{ class: "Tinker", level: 4, subclass: "Smith", hitDie: 8, casting }];
  const build = { hasOwnSpecies: true, traits: [boots] };
  const tinker = { ...WIZARD, species: "Owlfolk", class: "Tinker", classes, build };
  const combatantId = await addCharacter(table, tinker);
  const held = async () => (await table.view()).characters[combatantId];
  const before = await held();
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Ysolde");
  for (const name of ["Sheet", "Edit"]) await button(phone, name).tap();

  await fold(phone, "Your own").tap();
  await button(phone, "Action").tap();
  await box(phone, "What it is called").fill("Spark");
  await box(phone, "Damage dice").fill("many");
  await expectText(region(phone, "Preview"), /^Spark: dice/);
  await box(phone, "Damage dice").fill("2d6");
  await box(phone, "It has a number of uses").check();
  await box(phone, "How many uses").fill("3");
  await fold(phone, "Figures by hand").tap();
  await button(phone, "Adjust a figure").tap();
  await box(phone, "Or set it to").fill("17");
  await expectText(region(phone, "Preview"), "AC 17");
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, "Save").tap();
  await expectGone(region(phone, "Preview"));

  const { character, sheet } = await held();
  expect({ ...character, build: undefined }).toEqual({ ...before.character, build: undefined });
  expect(character.build).toMatchObject({
    hasOwnSpecies: true,
    traits: [boots, { name: "Spark" }],
  });
  expect(sheet).toMatchObject({ ac: 17, speed: 35 });
  expect(sheet.fifthEdition!.counters).toMatchObject([{ name: "Spark", max: 3 }]);
  await button(phone, "Play").tap();
  await expectText(phone.getByRole("button", { name: /^Spark/ }), "2d6");
});
