import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button, characterCard, keyIn } from "../harness/phone";
import { expectGone, expectText, expectVisible, textsOf } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { lastRoll, openParty, region, score } from "./party";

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

test("a 5e player builds a character from the invite, fights and levels up", async () => {
  const table = await stage.newTable();
  const { phone, preview, card } = await startBuilding(table, "Mira <b>");
  await phone.getByLabel("Level").selectOption("4");
  for (const name of ["Half-Elf", "Ranger"]) await button(phone, name).tap();
  await expectText(preview, "Choose 2 abilities for the Half-Elf to raise.");
  const increases = phone.getByRole("group", { name: "Raise 2 abilities by 1" });
  expect(await increases.getByRole("button", { pressed: true }).count()).toBe(0);
  for (const name of ["DEX", "CON", "Type them", "Perception"]) await button(phone, name).tap();
  const scores = { STR: 10, DEX: 15, CON: 13, INT: 8, WIS: 14, CHA: 5 };
  for (const [ability, value] of Object.entries(scores)) {
    await score(phone, ability).fill(`${value}`);
  }
  await phone.getByLabel("Add a weapon").selectOption("Rapier");
  await phone.getByLabel("Armor bonus").fill("2");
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
  await button(card, "Level up").tap();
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
