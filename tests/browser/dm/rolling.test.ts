import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { DRAGON, Fight } from "./fight";
import { GOBLIN } from "./tracker";

const stage = setUpStage();

test("the roller keeps rolls from players unless told, and explains bad dice", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre", maxHp: 59 });
  const dm = await Fight.open(stage, table);

  await dm.press("x");
  await dm.type("2d\n");
  await expectVisible(dm.dialog.getByRole("alert"));
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.focused.fill(" 3d1 − 1 ");
  await dm.press("Enter");
  await expectText(dm.log, /The DM rolls 2 \[3d1-1: 1, 1, 1\] \(secret\)/);
  await button(dm.tray, "Deal as damage").click();
  await dm.dealTo("Ogre");
  await dm.expectHp("Ogre", 57);

  await dm.button("Dice").click();
  await dm.dialog.getByLabel("Only I see it").uncheck();
  await dm.pick("d8");
  await expectText(dm.log.getByRole("listitem").first(), /^The DM rolls \d \[1d8: \d\]$/);
});

test("a stat block's figures roll, and a typed die or advantage lasts one roll", async () => {
  const table = await stage.newTable();
  await table.add({ creatureId: DRAGON });
  await table.add({ name: "Mira", side: "party", maxHp: 200, ac: 15 });
  const dm = await Fight.open(stage, table);
  await dm.button("Stat block of Adult Red Dragon").click();

  await dm.typeD20(21);
  await dm.button("Roll a WIS save: +7").click();
  await expectText(dm.alert, "The d20 must be a whole number from 1 to 20");
  expect(stage.traffic.violations.splice(0), "the 21 that was sent").toHaveLength(1);
  await dm.typeD20(11);
  await dm.button("Roll a WIS save: +7").click();
  await expectText(dm.tray, "WIS save 18");
  await expect.poll(() => dm.panel.getByPlaceholder("d20").inputValue()).toBe("");

  await dm.panel.getByLabel("Advantage").selectOption("Disadvantage");
  await dm.button("Roll a check: Stealth +6").click();
  await expectText(dm.tray, /Stealth check \d+ 2d20kl1\+6/);
  await expect.poll(() => dm.panel.getByLabel("Advantage").inputValue()).toBe("normal");

  await dm.panel.getByLabel("Critical").check();
  await dm.button(/^Roll damage for Rend/).click();
  await expectText(dm.tray, /critical 2d10\+8.* Mira AC 15/);
  expect(await axeViolations(dm.page)).toEqual([]);
  const { slashing, fire } = await dm.dealTo("Mira");
  await dm.expectHp("Mira", 200 - slashing - fire);
  await dm.press("Control+z");
  await dm.expectHp("Mira", 200);
});

test("each damage roll of a player waits for its target, also past their turn", async () => {
  const table = await stage.newTable();
  const combatantId = await table.add({ creatureId: GOBLIN, side: "party", initiative: 20 });
  await table.add({ name: "Ogre", maxHp: 59, initiative: 1 });
  const seat = { name: "Sam", combatantId };
  const { token } = await stage.server.api.takeSeat(table.keys.inviteToken, table.id, seat);
  const play = (command: any) =>
    stage.server.api.sendCommand(token, table.id, { combatantId, ...command }) as Promise<any>;
  await table.send({ type: "StartCombat" });
  const dm = await Fight.open(stage, table);

  const first = await play({ type: "RollDamage", attack: "Scimitar" });
  await dm.tray.getByRole("textbox").first().focus();
  const second = await play({ type: "RollDamage", attack: "Scimitar" });
  await play({ type: "EndTurn" });
  await dm.expectTurn("Ogre");
  await dm.expectFocus("Amount of slashing damage");

  await dm.dealTo("Ogre");
  await dm.expectHp("Ogre", 59 - second.total);
  await expectVisible(button(dm.tray, "Deal as damage"));
  await dm.dealTo("Ogre");
  await dm.expectHp("Ogre", 59 - second.total - first.total);
});

test("damage that saves deal is not offered a second time", async () => {
  const table = await stage.newTable();
  await table.add({ creatureId: DRAGON });
  await table.add({ name: "Mira", side: "party", maxHp: 200 });
  const dm = await Fight.open(stage, table);
  await dm.button("Stat block of Adult Red Dragon").click();
  await dm.button(/^Call for saves against Fire Breath/).click();
  await dm.aimAt("Mira");
  await dm.press("Enter");
  await expectText(dm.tray, "Fire Breath damage");
  await expectGone(dm.tray.getByRole("group", { name: "Deal the damage" }));
  await expectGone(button(dm.tray, "Deal as damage"));
});

test("a breath's damage figure spends its recharge", async () => {
  const table = await stage.newTable();
  await table.add({ creatureId: DRAGON });
  const dm = await Fight.open(stage, table);
  await dm.button("Stat block of Adult Red Dragon").click();

  await dm.button(/^Roll damage for Fire Breath/).click();

  await dm.expectCount("Fire Breath", "0/1");
});
