import { expect, test } from "vitest";

import { Tracker } from "../dm/tracker";
import { axeViolations } from "../harness/accessibility";
import { button, keyIn } from "../harness/phone";
import { expectText, expectVisible, textsOf } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { addCharacter, lastRoll, openParty, region, seatedAsWizard, WIZARD } from "./party";

const stage = setUpStage();

test("saves and skills roll in one tap, and advantage lasts for one roll", async () => {
  const { phone, card } = await seatedAsWizard(stage);
  await button(card, "Sheet").tap();

  await button(card, "Advantage").tap();
  await button(card, "INT save +5").tap();
  await expectText(lastRoll(phone), /INT save 2d20kh1\+5: /);
  await card.getByRole("button", { name: "Arcana" }).tap();
  await expectText(lastRoll(phone), /Arcana check 1d20\+5: /);
  await button(card, "Real die").tap();
  await button(card, "STR 9 check −1").tap();
  await keyIn(phone, "12", "Use this roll");
  await expectText(lastRoll(phone), "11 STR check");
  expect(await axeViolations(phone)).toEqual([]);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a character's row opens its sheet for the DM, quick stats first", async () => {
  const table = await stage.newTable();
  await addCharacter(table, WIZARD);
  const tracker = await Tracker.open(stage, table);
  await tracker.row("Ysolde").getByRole("img", { name: "In the party" }).click();

  const quickStats = region(tracker.panel, "Quick stats");
  await expectText(quickStats, /To hit \+4 Damage, piercing 1d4\+2 .*AC 12 Arcane Recovery/);
  await button(quickStats, "Quarterstaff").click();
  await button(quickStats, "To hit +1").click();
  await expectText(lastRoll(tracker.page), /Quarterstaff to hit.* 1d20\+1: \d+/);
  expect(await axeViolations(tracker.page)).toEqual([]);
});

test("a short rest spends hit dice, and a long one gives back half, HP and slots", async () => {
  const { table, combatantId, phone, card } = await seatedAsWizard(stage);
  const tracker = await openParty(stage, table);
  await table.send({ type: "ApplyDamage", combatantId, amount: 20 });
  await button(card, "Spend a level 2 slot").first().tap();
  await expectText(region(card, "Spell slots"), "Level 1 4 of 4 Level 2 2 of 3");

  await tracker.button("Short rest").click();
  await expectText(tracker.panel, "The party has had a short rest.");
  for (const face of ["1", "2", "3"]) {
    await button(card, "Real die for Hit die").tap();
    await keyIn(phone, face, "Use this roll");
  }
  await expectText(card, /18 ?\/26.*Rolled 5\. 1 of 4 left.*Level 2 2 of 3/);
  expect(await axeViolations(phone)).toEqual([]);

  await tracker.button("Long rest").click();
  await expectText(card, /26 ?\/26.*Level 2 3 of 3/);
  await button(card, "Sheet").tap();
  await expectText(region(card, "Hit dice"), "3 of 4 left");
});

test("the DM sees the party's defenses, and grants a milestone to one of them", async () => {
  const table = await stage.newTable();
  await addCharacter(table, WIZARD);
  await addCharacter(table, { ...WIZARD, name: "Orrin" });
  await table.add({ name: "Mule", side: "party", maxHp: 11, ac: 10 });
  const tracker = await openParty(stage, table);
  const member = (name: string) => tracker.panel.getByRole("listitem", { name });
  const figures = (group: string) => member("Ysolde").getByRole("group", { name: group });
  await expectText(figures("Defenses"), /AC 12 .*Perception 11 .*Insight 11 .*Investigation 13/);
  expect(await textsOf(figures("Saves").locator("dd"))).toEqual([
    "−1",
    "+2",
    "+2",
    "+5",
    "+3",
    "+0",
  ]);
  await expectText(figures("Resources"), "Arcane Recovery 2/2 Slots L1 4/4 L2 3/3 Hit dice 4/4");
  await expectText(member("Mule"), "11/11 Add a sheet Sit out AC 10");

  await tracker.page.getByLabel("Levels come by").selectOption("Milestones");
  await tracker.button("Grant a level").click();
  await tracker.dialog.getByLabel("Orrin").uncheck();
  expect(await axeViolations(tracker.page)).toEqual([]);
  await button(tracker.dialog, "Grant a level").click();

  await expectVisible(button(member("Ysolde"), "Level up"));
  expect(await button(member("Orrin"), "Level up").count()).toBe(0);
  expect(await axeViolations(tracker.page)).toEqual([]);
  await button(member("Ysolde"), "Level up").click();
  await expectText(tracker.dialog, "Level 3 spell slots 0 2");
});

test("with a real die chosen, the attack says that damage is still rolled for you", async () => {
  const { card } = await seatedAsWizard(stage);
  const advice = card.getByText("With real dice, tell the DM the total.");
  await button(card, "Sheet").tap();
  await expectVisible(button(card, "To hit +4"));
  expect(await advice.count()).toBe(0);
  await button(card, "Real die").tap();
  await expectVisible(advice);
});
