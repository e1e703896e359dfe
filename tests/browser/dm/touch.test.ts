import { expect, test } from "vitest";

import { expectGone, expectText } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { boxOf, expectOnScreen, expectSeen } from "./looks";
import { ABOLETH, Tracker } from "./tracker";

const stage = setUpStage();

test("a tap reveals a row's controls, and can't press one that was unseen", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre" });
  await table.add({ name: "Wolf" });
  const dm = await Tracker.open(stage, table, "tablet");
  const remove = dm.button("Remove Ogre");
  await expectSeen(false, remove);

  const { x, y } = await boxOf(remove);
  await dm.page.touchscreen.tap(x + 10, y + 10);
  await expectSeen(true, remove, dm.button("Add a condition to Ogre"));
  await dm.button("Ogre is concentrating").tap();
  await expectText(dm.button(/^Undo/), /Ogre .*concentrat/);
  await dm.expectOrder("Ogre", "Wolf");

  await remove.tap();
  await dm.expectOrder("Wolf");
});

test.each([
  ["a tablet on its side", 1024, 768],
  ["an upright tablet", 768, 1024],
  ["a phone", 360, 740],
])("a finger runs a turn on %s, with nothing clipped", async (_device, width, height) => {
  const table = await stage.newTable();
  const id = await table.add({ creatureId: ABOLETH });
  const dm = await Tracker.open(stage, table, "tablet");
  await dm.page.setViewportSize({ width, height });

  await dm.button(/^Roll initiative for Aboleth/).tap();
  await dm.button("Start combat").tap();
  await dm.button("Stat block of Aboleth").tap();
  await expectOnScreen(dm.panel.getByText("Initiative +7 (17)"));

  await dm.button("Add a condition to Aboleth").tap();
  await expectOnScreen(dm.dialog);
  await dm.button("Prone").tap();
  await dm.page.getByRole("heading", { level: 1 }).tap();
  await expectGone(dm.dialog);

  await dm.figure("Current HP", "Aboleth").tap();
  await expectOnScreen(dm.dialog);
  await dm.type("12");
  await dm.button("Damage").tap();

  await dm.figure("Armor class", "Aboleth").tap();
  await expectOnScreen(dm.focused);
  await dm.type("19");
  await dm.button("Next turn").tap();

  await expectText(dm.page.getByRole("group", { name: "Turns" }), "Round 2");
  expect(await table.combatant(id)).toMatchObject({
    conditions: ["prone"],
    currentHp: 138,
    ac: 19,
  });
  expect(await dm.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
