import { expect, test } from "vitest";

import { countPresses } from "../acting/skirmish";
import { axeViolations } from "../harness/accessibility";
import { button, characterCard, joinAs, keyIn } from "../harness/phone";
import { expectGone, expectText, expectVisible, textsOf } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import {
  addCharacter,
  box,
  fold,
  lastRoll,
  openParty,
  region,
  score,
  upload,
  WIZARD,
} from "./party";

const stage = setUpStage();

async function startBuilding(table, name: string) {
  const phone = await stage.open(table.links.invite, "phone");
  await phone.getByLabel("Your name").fill("Sam");
  await button(phone, "Build a character").tap();
  await phone.getByLabel("Name", { exact: true }).fill(name);
  return { phone, preview: region(phone, "Preview"), card: characterCard(phone, name) };
}

async function awardXp(tracker, amount: string): Promise<void> {
  await tracker.button("Award XP").click();
  await tracker.dialog.getByLabel("XP", { exact: true }).fill(amount);
  await tracker.press("Enter");
  await expectGone(tracker.dialog);
}

test("a new player is at the table in five taps, by the table's edition", async () => {
  const table = await stage.newTable();
  await table.send({ type: "SetRules", edition: "2024" });
  const phone = await stage.open(table.links.invite, "phone");
  await phone.getByLabel("Your name").fill("Sam");
  const presses = await countPresses(phone);
  await button(phone, "Build a character").tap();
  await box(phone, "Name").tap();
  await box(phone, "Name").fill("Oda");
  for (const name of ["Goliath", "Cleric", "Save"]) await button(phone, name).tap();

  await expectVisible(characterCard(phone, "Oda"));
  expect(await presses()).toBe(5);
  const [{ character }] = Object.values((await table.view()).characters);
  expect(character).toMatchObject({ edition: "2024", abilities: { WIS: 15 } });
  const { choices } = await stage.server.api.previewCharacter(character);
  expect(choices!.map(({ id }) => id)).toEqual(expect.arrayContaining(["background", "spells"]));
  expect(choices!.filter(({ chosen, count }) => chosen.length !== count)).toEqual([]);
});

/** A rogue as Avrae stores one. */
const avraeRogue = (level: number, hp: number) => ({
  sheet_type: "dicecloud",
  name: "Wren",
  race: "Owlfolk",
  levels: { total_level: level, classes: { Rogue: level } },
  stats: {
    prof_bonus: 2,
    strength: 8,
    dexterity: 16,
    constitution: 12,
    intelligence: 10,
    wisdom: 12,
    charisma: 14,
  },
  ac: 15,
  max_hp: level * 7,
  hp,
});

test("an import is three taps, and a second updates the character, wounds and all", async () => {
  const table = await stage.newTable();
  const phone = await stage.open(table.links.invite, "phone");
  await phone.getByLabel("Your name").fill("Sam");
  const presses = await countPresses(phone);
  await button(phone, "Import a character").tap();
  await phone.getByLabel("Paste its link").fill("dndbeyond.com/characters/4821");
  const link = phone.getByRole("link", { name: "Open the character's file" });
  expect(await link.getAttribute("href")).toMatch(/\/character\/4821$/);
  const chooser = phone.waitForEvent("filechooser");
  await button(phone, "Choose a file").tap();
  await chooser;
  await upload(phone, avraeRogue(3, 16));
  await expectText(region(phone, "Preview"), /Owlfolk Rogue 3 .*AC 15 .*Not understood .*Owlfolk/);
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, "Add to the table").tap();
  await expectText(characterCard(phone, "Wren"), /16\s?\/21/);
  expect(await presses()).toBe(3);

  const { page } = await openParty(stage, table);
  for (const name of ["New character", "Import"]) await button(page, name).click();
  await page.getByLabel("Or paste").fill(JSON.stringify(avraeRogue(4, 28)));
  for (const name of ["Read this text", "Update Wren"]) await button(page, name).click();
  await expectText(characterCard(phone, "Wren"), /23\s?\/28/);
  expect((await table.view()).order).toHaveLength(1);
});

test("a level asks only for its own choices, and may be in another class", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const table = await stage.newTable();
  const combatantId = await addCharacter(table, { ...WIZARD, level: 3 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Ysolde");
  await table.send({ type: "GrantLevel" });
  await table.send({ type: "GrantLevel" });
  for (const name of ["Level up", "Ability Score Improvement", "More INT"]) {
    await button(phone, name).tap();
  }
  await expectText(phone.getByRole("dialog"), "INT 16 17");
  expect(await fold(phone, "Skills").count()).toBe(0);
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, "Grappler").tap();
  await expectGone(button(phone, "More INT"));
  await phone.getByLabel("Use the suggestions").uncheck();
  for (const name of ["Take level 4", "Level up"]) await button(phone, name).tap();

  await fold(phone, "Class").tap();
  for (const name of ["Fighter", "Archery"]) await button(phone, name).tap();
  await phone.getByLabel("Roll for hit points").check();
  await button(phone, "Real die for Hit points").tap();
  await keyIn(phone, "9", "Use this roll");

  await expectText(phone.getByRole("dialog"), /Gains 11 HP, from a roll of 9\..*Second Wind/);
  const { character, sheet } = (await table.view()).characters[combatantId];
  expect(character.classes).toMatchObject([{ level: 4 }, { class: "fighter", level: 1 }]);
  expect(character.build!.picks!.map(({ name }) => name)).toEqual(["Grappler", "Archery"]);
  expect(sheet.abilities.INT.score).toBe(16);
});

test("a 5e player builds a character from the invite, fights and levels up", async () => {
  const table = await stage.newTable();
  const { phone, preview, card } = await startBuilding(table, "Mira <b>");
  await phone.getByLabel("Level").selectOption("4");
  for (const name of ["Half-Elf", "Ranger"]) await button(phone, name).tap();
  await fold(phone, "Half-Elf's ability increases").tap();
  for (const name of ["WIS", "CON"]) await button(phone, name).tap();
  await expectText(fold(phone, "Half-Elf's"), "DEX, CON");
  await expectText(fold(phone, "Ability increases"), "DEX ×2");
  await fold(phone, "Ability scores").tap();
  await button(phone, "Type them").tap();
  const scores = { STR: 10, DEX: 13, CON: 13, INT: 8, WIS: 14, CHA: 5 };
  for (const [ability, value] of Object.entries(scores)) {
    await score(phone, ability).fill(`${value}`);
  }
  await fold(phone, "Armor and weapons").tap();
  await box(phone, "Armor worn").selectOption("No armor");
  const removals = phone.getByRole("button", { name: /^Remove / });
  while ((await removals.count()) > 0) await removals.first().tap();
  await phone.getByLabel("Add a weapon").selectOption("Rapier");
  await phone.getByLabel("Armor bonus").fill("2");
  await fold(phone, "XP").tap();
  await phone.getByLabel("XP").fill("2700");
  await phone.getByLabel("Special abilities").fill("Fey Ancestry\n\nColossus Slayer");
  await expectText(preview, /Max HP 36 AC 15 .*Passive Perception 14 Spell save DC 12/);
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, "Save").tap();

  await button(card, "Enter initiative").tap();
  await button(phone, "Roll +3").tap();
  await table.add({ name: "Ogre", maxHp: 59, initiative: 1 });
  await table.send({ type: "StartCombat" });
  await button(card, "Damage").tap();
  await keyIn(phone, "6", "Take damage");
  await button(card, "Sheet").tap();
  await expect
    .poll(() => textsOf(region(card, "Quick stats")))
    .toEqual([
      "Rapier To hit +5 Damage, piercing 1d8+3 Critical hit HP 30/36 Temp HP 0 AC 15 " +
        "Fey Ancestry Colossus Slayer",
    ]);
  await button(card, "Real die").tap();
  await button(card, "To hit +5").tap();
  await keyIn(phone, "20", "Use this roll");
  await expectText(lastRoll(phone), "25 Rapier to hit Critical hit");
  await button(card, "Damage, piercing 1d8+3").tap();
  await expectText(lastRoll(phone), /Rapier damage Critical hit 2d8\+3: \d, \d/);
  expect(await axeViolations(phone)).toEqual([]);

  await table.send({ type: "EndCombat" });
  const tracker = await openParty(stage, table);
  await awardXp(tracker, "3,800");
  for (const name of ["Level up", "Take level 5"]) await button(card, name).tap();
  const summary = phone.getByRole("dialog", { name: "Mira <b> reaches level 5" });
  await expectText(summary, "Hit points 36 44 Hit dice 4d10 5d10 Proficiency bonus +2 +3");
  expect(await axeViolations(phone)).toEqual([]);

  await tracker.press("Control+z");
  await expectGone(summary);
  await expectVisible(button(card, "Level up"));
  await expectText(region(card, "Quick stats"), "HP 30/36");
});

test("a Basic Fantasy player builds a character, fights and levels up", async () => {
  const table = await stage.newTable();
  const tracker = await openParty(stage, table);
  await tracker.page.getByLabel("Rule set").selectOption("Basic Fantasy");
  await expect.poll(async () => (await table.view()).ruleset).toBe("basic-fantasy");
  const { phone, preview, card } = await startBuilding(table, "Thrain");
  for (const name of ["Dwarf", "Fighter"]) await button(phone, name).tap();
  expect(await button(phone, "Magic-User").isDisabled()).toBe(true);
  await score(phone, "STR").fill("16");
  await score(phone, "CON").fill("15");
  await phone.getByLabel("Maximum HP").fill("9");
  await phone.getByLabel("Add a weapon").selectOption("Battleaxe");
  await expectText(preview, "Max HP 9 AC 11");
  await button(phone, "Save").tap();

  await button(card, "Sheet").tap();
  await button(card, "To hit +3").tap();
  await expectText(lastRoll(phone), /Battleaxe to hit 1d20\+3: \d+/);
  await expectText(region(card, "Saving throws"), "Death ray or poison 8+");
  expect(await region(card, "Thief skills").count()).toBe(0);
  expect(await axeViolations(phone)).toEqual([]);

  await awardXp(tracker, "2000");
  await button(card, "Real die for Hit points").tap();
  await keyIn(phone, "5", "Use this roll");
  await expectText(phone.getByRole("dialog"), /Gains 6 HP, from a roll of 5\..*Hit points 9 15/);
  await expectText(phone.getByRole("dialog"), "Attack bonus +1 +2");
});
