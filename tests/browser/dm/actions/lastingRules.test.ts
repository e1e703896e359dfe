import { expect, test } from "vitest";

import { axeViolations } from "../../harness/accessibility";
import { button } from "../../harness/phone";
import { expectGone, expectText, expectVisible } from "../../harness/reading";
import { setUpStage } from "../../harness/stage";
import { GOBLIN } from "../tracker";
import { skirmish } from "./skirmish";

const stage = setUpStage();

test("an effect that burns is made once, saved, and given again", async () => {
  const { dm } = await skirmish(stage, { creatureId: GOBLIN });
  await dm.press("w");
  await dm.pick("Recurring damage or healing", "Change rolls or defences");
  await dm.fillIn({ Effect: "Burning", Dice: "3d1", "Damage type": "Fire", "By how much": "-2" });
  await dm.pick("Save for reuse");
  await expectText(dm.alert, "Choose the rolls for “Bonus or penalty”.");
  await dm.pick("Saves", "Save for reuse", "Brak");
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.submit();

  await dm.press("w");
  await dm.pick("Burning", "Mira");
  await dm.submit();

  await dm.advance("Brak", "Mira");
  await dm.expectHp("Brak", 197);
  await dm.expectHp("Mira", 197);
  await expectText(dm.tray, "Mira takes 3");
  await expectGone(dm.tray.getByRole("group", { name: "Deal the damage" }));
});

test("cover shows in the shield, and an edit changes the figure beneath it", async () => {
  const { dm } = await skirmish(stage, { creatureId: GOBLIN }, { ac: 15 });
  await dm.press("w");
  await dm.pick("Half cover", "Mira");
  await dm.submit();
  await dm.expectFigure("Armor class", "Mira", "17");

  await dm.figure("Armor class", "Mira").click();
  expect(await dm.focused.inputValue()).toBe("15");
  await dm.type("16\n");
  await dm.expectFigure("Armor class", "Mira", "18");
});

test("one tap takes the active one into a zone, and one takes it out", async () => {
  const { dm } = await skirmish(stage, { creatureId: GOBLIN });
  await dm.press("z");
  await dm.button("New zone").click();
  await dm.pick("Recurring damage or healing");
  await dm.fillIn({ Zone: "Embers", When: "As it enters", Dice: "4" });
  await dm.submit();

  await dm.button("In Embers").click();
  await dm.expectHp("Goblin Warrior", 6);
  await dm.button("Take Goblin Warrior out of Embers").click();
  await expectGone(dm.button("Take Goblin Warrior out of Embers"));

  await dm.press("z");
  await button(dm.dialog, "Odo").click();
  await dm.expectHp("Odo", 196);
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.button("Remove Embers").click();
  await expectGone(dm.button("In Embers"));
});

test("an ally is added, changes sides, and foes are surprised", async () => {
  const { table, dm, foe } = await skirmish(stage, { creatureId: GOBLIN });
  await dm.addBox.fill("wolf");
  await dm.page.getByLabel("As an ally").check();
  await dm.press("Enter");
  const mark = dm.row("Wolf").getByRole("img", { name: "An ally" });
  await expectVisible(mark);

  await dm.button("Initiative").click();
  await dm.button("Surprise…").click();
  await dm.pick("Foes");
  await dm.submit();
  expect((await table.combatant(foe)).effects).toHaveLength(1);
  expect(await dm.row("Wolf").innerText()).not.toMatch(/surprised/i);

  await dm.button("Details of Wolf").click();
  await dm.panel.getByLabel("Side").selectOption("Foe");
  await expectGone(mark);
});
