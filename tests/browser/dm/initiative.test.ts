import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { expectGone, expectText } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { Fight } from "./fight";
import { boxOf } from "./looks";
import { GOBLIN } from "./tracker";

const stage = setUpStage();

async function tiedTable() {
  const table = await stage.newTable();
  for (const name of ["A", "B", "C"]) await table.add({ name, initiative: 12 });
  await table.add({ name: "D", initiative: 3 });
  return table;
}

test("a tie is reordered by keyboard or by dragging, and never past its ends", async () => {
  const dm = await Fight.open(stage, await tiedTable());
  expect(await dm.button(/^Move D within/).count()).toBe(0);

  await dm.press("ArrowDown", "m", "ArrowDown");
  await dm.expectOrder("B", "A", "C", "D");
  await dm.press("ArrowDown");
  await dm.expectOrder("B", "C", "A", "D");
  await dm.press("ArrowDown", "ArrowUp");
  await dm.expectOrder("B", "A", "C", "D");
  await dm.expectFocus("Move A within");

  await dm.button(/^Move B within/).dragTo(dm.row("D"));
  await dm.expectOrder("A", "C", "B", "D");
  expect(await dm.page.locator("[data-drop]").count()).toBe(0);
});

test("a finger drags a tie too", async () => {
  const dm = await Fight.open(stage, await tiedTable(), "tablet");
  await dm.row("C").tap();
  const [from, to] = [await boxOf(dm.button(/^Move C within/)), await boxOf(dm.row("A"))];
  const screen = await dm.page.context().newCDPSession(dm.page);
  const at = (y: number) => [{ x: from.x + 10, y: y + 10 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(from.y) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(to.y) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await dm.expectOrder("C", "A", "B", "D");
});

test("monsters share an initiative until one leaves, and rounds can reroll it", async () => {
  const table = await stage.newTable();
  await table.add({ creatureId: GOBLIN, count: 3, initiative: 50 });
  const dm = await Fight.open(stage, table);
  await dm.openStatus("Goblin Warrior 2");
  await dm.button("Share with others").click();
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.submit();
  await dm.button("Leave its group").click();
  await dm.edit("Initiative", "Goblin Warrior 1", "60");
  await dm.expectFigure("Initiative", "Goblin Warrior 3", "60");
  await dm.expectFigure("Initiative", "Goblin Warrior 2", "50");

  await dm.button("Initiative").click();
  await dm.dialog.getByLabel("Reroll every round").click();
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.press("Escape");
  await dm.advance("Goblin Warrior 1", "Goblin Warrior 3", "Goblin Warrior 2");
  await dm.press("n");
  await expectText(dm.page.getByRole("group", { name: "Turns" }), "Round 2");
  const rolled = Object.values((await table.view()).combatants).map((each) => each.initiative!);
  expect(Math.max(...rolled)).toBeLessThanOrEqual(22);
});

test("wherever initiative is typed, the keyboard has a minus", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Mira", side: "party", initiative: 4 });
  const dm = await Fight.open(stage, table);
  await dm.figure("Initiative", "Mira").click();
  expect(await dm.focused.getAttribute("inputmode")).toBe("text");
  await dm.button("Details of Mira").click();
  expect(await dm.panel.getByLabel("Initiative").getAttribute("inputmode")).toBe("text");

  await dm.button("Initiative").click();
  await dm.pick("Ask all players afresh");
  expect(await dm.question("Mira").getByRole("textbox").getAttribute("inputmode")).toBe("text");
  await dm.answer("Mira", -1);
  await dm.expectFigure("Initiative", "Mira", "−1");
  await expectGone(dm.waiting);
});
