import { expect, test } from "vitest";

import { expectGone, expectText, textsOf } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { boxOf, expectOnScreen, styleOf, themeColor } from "./looks";
import { ABOLETH, GOBLIN, Tracker } from "./tracker";

const stage = setUpStage();

test("typed initiative sorts the list, and the turn stays with its combatant", async () => {
  const table = await stage.newTable();
  for (const name of ["Ash", "Birch", "Cedar"]) await table.add({ name });
  const dm = await Tracker.open(stage, table);
  await dm.expectFigure("Initiative", "Ash", "--");
  expect(await dm.button(/^Roll initiative/).count()).toBe(0);

  await dm.edit("Initiative", "Cedar", "0");
  await dm.edit("Initiative", "Birch", "-2");
  await dm.expectOrder("Cedar", "Birch", "Ash");
  await dm.button("Start combat").click();
  await dm.expectTurn("Cedar");

  await dm.edit("Initiative", "Ash", "7.5");
  await expectText(dm.row("Ash").getByRole("alert"), "Initiative must be a whole number");
  await dm.edit("Initiative", "Ash", "0");
  await dm.expectOrder("Ash", "Cedar", "Birch");
  await dm.edit("Initiative", "Cedar", "");
  await dm.expectOrder("Ash", "Birch", "Cedar");
  await dm.expectTurn("Cedar");
});

test("a d20 rolls for one monster, and the top bar's for those still without", async () => {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party" });
  const aboleth = await table.add({ creatureId: ABOLETH });
  await table.add({ creatureId: GOBLIN, count: 3 });
  const dm = await Tracker.open(stage, table);

  const die = dm.button("Roll initiative for Aboleth (+7)");
  const drawing = await boxOf(die.locator("svg"));
  expect(drawing.width).toBeGreaterThan(20);
  expect(drawing.width).toBeLessThanOrEqual((await boxOf(die)).width);
  await die.click();
  const rolled = Number(await dm.figure("Initiative", "Aboleth").textContent());
  expect(rolled).toBeGreaterThanOrEqual(8);
  expect(rolled).toBeLessThanOrEqual(27);

  await dm.button("Roll all initiative").click();
  await expect.poll(() => dm.button(/^Roll initiative/).count()).toBe(0);
  const { order, combatants } = await table.view();
  expect(combatants[aboleth].initiative).toBe(rolled);
  expect(combatants[mira].initiative).toBeUndefined();
  await dm.expectOrder(...order.map((id) => combatants[id].name));
});

test("the top bar steps through announced rounds, and ends and clears the fight", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Mira", side: "party", initiative: 15 });
  await table.add({ name: "Ogre", initiative: 5 });
  const dm = await Tracker.open(stage, table);
  const bar = dm.page.getByRole("group", { name: "Turns" });

  await dm.button("Start combat").click();
  await dm.expectTurn("Mira");
  await dm.button("Previous turn").click();
  await expectText(dm.alert, "This is the first turn");
  for (const name of ["Ogre", "Mira"]) {
    await dm.button("Next turn").click();
    await dm.expectTurn(name);
  }
  await expectText(bar, "Mira Round 2 · then Ogre");
  await expectText(dm.page.locator("[aria-live=polite]"), "Round 2. Mira's turn.");
  await dm.button("Previous turn").click();
  await expectText(bar, "Ogre Round 1");

  await dm.button("End combat").click();
  await expectText(bar, "Start combat");
  await dm.button("Clear the encounter").click();
  await dm.button("Remove the foes").click();
  await dm.expectOrder("Mira");
});

test("two presses that mean the same turn move it once", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Rat", count: 3 });
  await table.send({ type: "StartCombat" });
  const dm = await Tracker.open(stage, table);
  const other = await Tracker.open(stage, table);
  const alerts = async () => [...(await textsOf(dm.alert)), ...(await textsOf(other.alert))];

  stage.server.freeze();
  await dm.press("n", "n");
  await other.press("n");
  stage.server.thaw();
  await expect.poll(alerts).toEqual([expect.stringMatching("The turn has already moved to Rat 2")]);
  await dm.expectTurn("Rat 2");
  const late = (await dm.alert.count()) > 0 ? dm : other;
  await late.button("Dismiss").click();
  await expectGone(late.alert);
});

test("the step buttons frame the top bar, with the quieter tools set apart", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre" });
  await table.send({ type: "StartCombat" });
  const dm = await Tracker.open(stage, table);
  const bar = await boxOf(dm.page.getByRole("group", { name: "Turns" }));
  const [previous, next] = [dm.button("Previous turn"), dm.button("Next turn")];
  const [rollAll, clear] = [dm.button("Roll all initiative"), dm.button("Clear the encounter")];

  expect((await boxOf(previous)).x).toBe(bar.x);
  expect((await boxOf(next)).right).toBe(bar.right);
  const round = await boxOf(dm.page.getByText("Round 1", { exact: true }));
  expect(round.x + round.width / 2).toBeCloseTo(bar.x + bar.width / 2, 0);
  expect(await styleOf(next, "border-top-color")).toBe(await themeColor(dm.page, "ink"));
  expect(await styleOf(clear, "border-top-width")).toBe("0px");
  expect((await boxOf(rollAll.locator("svg"))).width).toBe(24);
  expect((await boxOf(clear.locator("svg"))).width).toBe(20);
  expect((await boxOf(next)).x - (await boxOf(clear)).right).toBeGreaterThanOrEqual(16);
});

test("in a list of 200 the active row is brought into sight", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Rat", count: 200 });
  await table.send({ type: "StartCombat" });
  const dm = await Tracker.open(stage, table);
  await dm.page.locator("[data-row]").last().scrollIntoViewIfNeeded();

  await dm.press("n");
  await dm.expectTurn("Rat 2");
  await expectOnScreen(dm.page.locator("[data-row][aria-current]"));
});
