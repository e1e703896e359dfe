import { expect, test } from "vitest";

import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { expectSeen } from "./looks";
import { ABOLETH, Tracker } from "./tracker";

const stage = setUpStage();

test("Tab reaches and reveals every control of a row, and Enter works each", async () => {
  const table = await stage.newTable();
  const id = await table.add({ creatureId: ABOLETH });
  const dm = await Tracker.open(stage, table);
  const tabTo = async (label: string) => {
    await dm.press("Tab");
    await dm.expectFocus(label);
    await expectSeen(true, dm.focused);
  };

  await dm.press("ArrowDown");
  await tabTo("Aboleth is concentrating");
  await dm.press("Enter");
  await tabTo("Roll initiative for Aboleth");
  await dm.press("1", "4", "Enter");
  await tabTo("Stat block of Aboleth");
  await dm.press("Enter");
  await expectText(dm.panel, "Initiative +7 (17)");
  await tabTo("Add a condition to Aboleth");
  await dm.press("Enter", "ArrowDown", "Enter", "Escape");
  await dm.expectFocus("Add a condition to Aboleth");
  await tabTo("Armor class of Aboleth");
  await dm.press("Enter", "9", "Enter");
  await tabTo("Current HP of Aboleth");
  await dm.press("Enter", "5", "Enter");
  await dm.expectFocus("Current HP of Aboleth");
  await tabTo("Max HP of Aboleth");
  await dm.press("Enter", "2", "0", "0", "Enter");
  await tabTo("Hide Aboleth");
  await dm.press("Enter");

  await expect
    .poll(() => table.combatant(id))
    .toMatchObject({
      isConcentrating: true,
      initiative: 14,
      conditions: ["charmed"],
      ac: 9,
      currentHp: 145,
      maxHp: 200,
      hidden: true,
    });
  await tabTo("Details of Aboleth");
  await tabTo("Remove Aboleth");
  await dm.press("Enter");
  await dm.expectOrder();
});

test("shortcuts act on the active row, or on one picked this turn", async () => {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 20, initiative: 99 });
  const aboleth = await table.add({ creatureId: ABOLETH });
  const dm = await Tracker.open(stage, table);

  await dm.press("r", "n");
  await dm.expectTurn("Mira");
  await dm.press("Delete", "o", "d", "6", "Enter");
  await dm.expectFocus("Current HP of Mira");
  await dm.press("ArrowDown", "c", "p", "p", "p", "p", "Enter", "Escape");
  await dm.expectFocus("Add a condition to Aboleth");
  await dm.press("a", "8", "Enter", "h", "e", "Tab");
  await dm.type("Old one\n");

  await expect
    .poll(() => table.combatant(aboleth))
    .toMatchObject({
      name: "Old one",
      initiative: expect.any(Number),
      conditions: ["prone"],
      ac: 8,
      hidden: true,
    });
  expect(await table.combatant(mira)).toMatchObject({ currentHp: 14, isConcentrating: true });

  await dm.press("Escape");
  await dm.expectFocus(/^Old one$/);
  await dm.press("n");
  await dm.expectTurn("Old one");
  await dm.press("ArrowDown", "p");
  await dm.expectTurn("Mira");
  await dm.press("a", "Escape");
  await dm.expectFocus("Armor class of Mira");

  await dm.press("ArrowDown", "Delete");
  await dm.expectOrder("Mira");
  await dm.expectFocus(/^Mira$/);
});

test("undo and redo say what they will do, and Ctrl+Z leaves typing to its field", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre", maxHp: 59 });
  const dm = await Tracker.open(stage, table);
  await dm.edit("Current HP", "Ogre", "7");
  await expectVisible(dm.button("Undo: Ogre takes 7 damage"));

  await dm.press("Control+z");
  await dm.expectFigure("Current HP", "Ogre", "59");
  await expectVisible(dm.button("Redo: Ogre takes 7 damage"));
  await expectText(dm.page.getByRole("log"), "Undone: Ogre takes 7 damage");
  await dm.press("Control+Shift+Z");
  await dm.expectFigure("Current HP", "Ogre", "52");

  await dm.press("/", "x", "Control+z");
  await dm.type("wolf\n");
  await dm.expectOrder("Ogre", "Wolf");
  await dm.press("Control+z");
  await dm.expectOrder("Ogre");
  await dm.expectFigure("Current HP", "Ogre", "52");
});

test("? lists the shortcuts, which rest while a dialog is open", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre" });
  const dm = await Tracker.open(stage, table);
  await dm.press("?");
  await expectText(dm.dialog, /Next turn N .* Undo Ctrl Z .* Damage or heal D/);
  await dm.press("n", "Escape");
  await expectGone(dm.dialog);
  await dm.press("ArrowDown", "o");
  await expectVisible(dm.button(/^Undo: Ogre .*concentrat/));
  expect((await table.view()).round).toBe(0);
});
