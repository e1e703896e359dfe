import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button, characterCard, joinAs, turnOrder } from "../harness/phone";
import { expectGone, expectText, textsOf } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { Fight } from "./fight";

const stage = setUpStage();

/** A fireball, a healing and a blow leave Mira down, and her player is watching. */
async function miraIsDown() {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 30, initiative: 20 });
  const brann = await table.add({ name: "Brann", side: "party", maxHp: 40, initiative: 15 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Robin", "Mira");
  await table.add({ name: "<i>Ogre</i>", maxHp: 59, initiative: 5 });
  await table.send({ type: "ToggleConcentration", combatantId: mira });
  await table.send({ type: "StartCombat" });
  const damage = [{ amount: 22, type: "fire" as const }];
  await table.send({ type: "DealDamage", combatantIds: [mira, brann], damage });
  await table.send({ type: "NextTurn" });
  await table.send({ type: "ApplyHealing", combatantId: mira, amount: 6 });
  await table.send({ type: "NextTurn" });
  await table.send({ type: "ApplyDamage", combatantId: mira, amount: 16 });
  const expectOnPhone = (hp: number) =>
    expectText(characterCard(phone, "Mira"), new RegExp(`\\b${hp} ?/ ?30`));
  await expectOnPhone(0);
  return { table, brann, phone, expectOnPhone };
}

const pencil = (dm: Fight, line: RegExp) =>
  button(dm.log.getByRole("listitem").filter({ hasText: line }), "Amend");
const preview = (dm: Fight) => dm.page.getByRole("region", { name: "What would change" });
const past = (dm: Fight) => dm.page.getByRole("region", { name: "The table in the past" });

test("a forgotten resistance takes three presses from the log, and one Undo", async () => {
  const { table, phone, expectOnPhone } = await miraIsDown();
  const dm = await Fight.open(stage, table);
  expect(await button(dm.log, "Amend").count()).toBe(4);
  expect(await axeViolations(dm.page)).toEqual([]);

  const presses = await dm.countPresses();
  await pencil(dm, /Mira takes 22/).click();
  await dm.button("Half").click();
  await expectText(preview(dm), /Mira 0\/30 9\/30 .*DC 10, not 11.*wouldn't have fallen/);
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.press("Enter");
  await expectGone(dm.dialog);
  expect(await presses()).toBe(3);
  await expectOnPhone(9);
  await dm.expectTurn("<i>Ogre</i>");
  await dm.expectFocus("Amend");
  expect(await button(phone, "Amend").count()).toBe(0);

  await dm.press("Control+z");
  await expectOnPhone(0);
});

test("a log that was scrolled back to a pencil offers the way to its newest line", async () => {
  const { table } = await miraIsDown();
  for (let turn = 0; turn < 40; turn++) await table.send({ type: "NextTurn" });
  const dm = await Fight.open(stage, table);
  expect(await dm.button("Newest").count()).toBe(0);
  await pencil(dm, /Mira takes 22/).scrollIntoViewIfNeeded();
  await dm.button("Newest").waitFor();
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.button("Newest").click();
  await expectGone(dm.button("Newest"));
  expect(await dm.log.evaluate((log) => log.scrollTop)).toBe(0);
});

test("the dialog moves a hit, follows the game, and shows a refusal in place", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const { table, brann, expectOnPhone } = await miraIsDown();
  const dm = await Fight.open(stage, table);
  await pencil(dm, /Mira takes 22/).press("Enter");
  await dm.button("Brann 22 damage").click();
  await dm.type("2x");
  await dm.press("Enter");
  await expectText(dm.alert, "Amount must be a whole number, not “2x”.");
  await dm.press("Backspace");
  await expectText(preview(dm), "Brann 18/40 38/40");
  await dm.press("Escape");

  await pencil(dm, /Mira takes 16/).press("Enter");
  await dm.fillIn({ "Move to": "Brann" });
  await expectText(preview(dm), "Mira 0/30 14/30 Brann 18/40 2/40");
  await table.send({ type: "ApplyHealing", combatantId: brann, amount: 5 });
  await expectText(preview(dm), "Brann 23/40 7/40");
  await dm.dialog.getByLabel("Move to").press("Enter");
  await expectOnPhone(14);
  await dm.expectHp("Brann", 7);

  for (let step = 0; step < 3; step++) await table.send({ type: "Undo" });
  await expectText(dm.button(/^Redo/), "16");
  await pencil(dm, /Mira takes 16/).press("Enter");
  await expectText(dm.dialog.getByRole("alert"), "has been taken back");
});

test("a finger amends from the timeline, which marks it and counts it in the recap", async () => {
  const { table, expectOnPhone } = await miraIsDown();
  await table.send({ type: "EndCombat" });
  const dm = await Fight.open(stage, table, "tablet");
  await dm.button("Timeline").tap();
  await dm.button("Step forward").tap();
  await dm.button("Amend Mira 22 damage").tap();
  await dm.button("Strike out").tap();
  await expectText(preview(dm), "14/30");
  await button(dm.dialog.last(), "Amend").tap();
  await expectOnPhone(14);
  await dm.button("Amend Mira 22 amended to 0 damage").waitFor();
  expect(await axeViolations(dm.page)).toEqual([]);

  await dm.button("Recap").tap();
  const miraInRecap = dm.dialog.getByRole("row", { name: /^Mira/ });
  await expectText(miraInRecap, /^Mira Party \d+ 16$/);
  await table.send({ type: "Undo" });
  await expectText(miraInRecap, /^Mira Party \d+ 38 Round 1$/);
});

test("the game returns to before the fight and into it again, and screens follow", async () => {
  const { table, brann, expectOnPhone } = await miraIsDown();
  const tv = await stage.open(table.links.spectator, "tv");
  await expectText(turnOrder(tv), "Ogre");
  await table.send({ type: "ApplyDamage", combatantId: brann, amount: 13 });
  await expectText(tv.getByRole("main"), "13 damage");
  const dm = await Fight.open(stage, table);

  await dm.press("t");
  await dm.button(/^The whole log/).click();
  await dm.page.getByRole("slider", { name: "Moment of the game" }).focus();
  await dm.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await expectText(past(dm), "Not in combat");
  await dm.button("Return the game to this moment").click();
  await expectText(preview(dm), "Mira 0/30 30/30 Brann 5/40 40/40 <i>Ogre</i> 59/59 Gone");
  await expectText(dm.dialog.last(), /Seats and links stay.*One Undo brings everything back/);
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.button("Return the game").click();
  await expectOnPhone(30);
  await dm.expectOrder("Mira", "Brann");
  await expectGone(dm.dialog);
  await expectText(tv.getByRole("main"), "40/40");
  expect((await textsOf(tv.getByRole("main"))).join()).not.toContain("13 damage");

  await dm.press("t");
  await dm.button("Step forward").click();
  await dm.button("Return the game to this moment").click();
  await dm.button("Return the game").click();
  await expectOnPhone(8);
  await dm.expectTurn("Mira");
  await dm.press("t");
  await expectText(dm.page.getByRole("list", { name: "Fights" }), "running · returned to");
});
