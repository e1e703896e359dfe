import type { Locator } from "playwright-core";
import { expect, test } from "vitest";

import { addCharacter, openParty, WIZARD } from "../characters/party";
import { Tracker } from "../dm/tracker";
import { button, characterCard, joinAs } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { dmOnPoorLink, fightOfThree } from "./poorLink";

const stage = setUpStage();

/** Slow enough for the first half's answer to be drawn before the second half lands. */
const doubleClick = (target: Locator) => target.dblclick({ delay: 120 });

async function centreOf(target: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

test("a double click on Next, Heal or a condition's icon is one act", async () => {
  const { table, ogre } = await fightOfThree(stage);
  await table.send({ type: "ApplyDamage", combatantId: ogre, amount: 20 });
  for (const condition of ["blinded", "prone"] as const) {
    await table.send({ type: "ToggleCondition", combatantId: ogre, condition });
  }
  const dm = await Tracker.open(stage, table);

  await doubleClick(dm.button("Next turn"));
  await doubleClick(dm.button("Remove Blinded from Ogre"));
  await dm.figure("Current HP", "Ogre").click();
  await dm.type("5");
  await doubleClick(dm.button("Heal"));

  await dm.expectFigure("Current HP", "Ogre", "35");
  await expectText(dm.button(/^Undo:/), /heal/i);
  expect((await table.view()).activeId).toBe(ogre);
  expect((await table.combatant(ogre)).conditions).toEqual(["prone"]);
  expect(await dm.dialog.or(dm.page.getByLabel("Private notes")).count()).toBe(0);
});

test("a double click asks for a confirmation, and doesn't give it", async () => {
  const { table } = await fightOfThree(stage);
  await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  const { keys } = table;
  const dm = await Tracker.open(stage, table);
  await dm.press("q");

  await doubleClick(dm.button(/^Replace/).first());
  await doubleClick(dm.button(/^Revoke/));
  await dm.press("Escape", "b");
  await dm.button("New encounter").click();
  await dm.button("Custom foe").click();
  await doubleClick(dm.button("Cancel"));

  await expectVisible(dm.button("Discard the changes?"));
  expect(Object.keys((await table.view()).seats)).toHaveLength(1);
  expect(await stage.server.api.tableKeys(keys.dmToken, table.id)).toEqual(keys);
});

test("a double click on Long rest is at most one step", async () => {
  const table = await stage.newTable();
  const combatantId = await addCharacter(table, WIZARD);
  await table.send({ type: "SetExhaustion", combatantId, level: 3 });
  const dm = await openParty(stage, table);

  await doubleClick(dm.button("Long rest"));

  await expectVisible(dm.button("Remove Exhaustion 2 from Ysolde"));
  await table.send({ type: "Undo" });
  await expectVisible(dm.button("Remove Exhaustion 3 from Ysolde"));
});

test("quick presses on a tally all count, even with the link cut", async () => {
  const { table, ogre } = await fightOfThree(stage);
  const { link, dm } = await dmOnPoorLink(stage, table);
  await dm.button("Details of Ogre").click();
  await dm.button("Status").click();

  await link.cut();
  await dm.button("Exhaustion: one more").click({ clickCount: 3 });
  await link.restore();

  expect((await table.combatant(ogre)).effects).toMatchObject([{ level: 3 }]);
});

test("a double tap on a keypad's digit types it twice", async () => {
  const { table, mira } = await fightOfThree(stage);
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  await button(characterCard(phone, "Mira"), "Damage").tap();
  await button(phone, "Take damage").waitFor();

  await button(phone, "1").tap();
  await phone.touchscreen.tap(...(await centreOf(button(phone, "1"))));
  await button(phone, "Take damage").tap();

  await expect.poll(async () => (await table.combatant(mira)).currentHp).toBe(13);
});

test("a prompt moves no control, and takes no tap as it arrives", async () => {
  const { table, mira } = await fightOfThree(stage);
  await table.send({ type: "ToggleConcentration", combatantId: mira });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  const dm = await Tracker.open(stage, table);
  const places = () =>
    Promise.all(["End turn", "Damage"].map((name) => button(phone, name).boundingBox()));
  const before = await places();
  await phone.clock.install();
  await phone.clock.pauseAt(Date.now() + 2_000);

  await dm.edit("Current HP", "Mira", "4");
  const roll = button(phone.getByRole("region", { name: "Your roll is needed" }), "Roll");
  await expectVisible(roll);
  await phone.clock.runFor(20);
  await phone.touchscreen.tap(...(await centreOf(roll)));
  await phone.clock.resume();

  expect(await places()).toEqual(before);
  await button(phone, "End turn").tap();
  await dm.expectTurn("Ogre");
  expect((await table.combatant(mira)).prompts).toHaveLength(1);
  await roll.tap();
  await expectGone(roll);
});

test("a row that slides under the pointer doesn't take the click meant for another", async () => {
  const { table, ogre, wolf } = await fightOfThree(stage);
  const dm = await Tracker.open(stage, table);
  await dm.row("Ogre").hover();
  const aim = await centreOf(dm.button("Remove Ogre"));
  await dm.page.mouse.move(...aim);
  await dm.page.clock.install();
  await dm.page.clock.pauseAt(Date.now() + 2_000);

  await table.send({ type: "RemoveCombatant", combatantId: ogre });
  await dm.expectOrder("Mira", "Wolf");
  await dm.page.clock.runFor(20);
  await dm.page.mouse.click(...aim);
  await dm.page.clock.resume();

  await dm.edit("Current HP", "Mira", "1");
  await dm.expectFigure("Current HP", "Mira", "23");
  expect(await table.combatant(wolf)).toBeDefined();
});

test("the rest of a word runs no shortcut when its panel goes", async () => {
  const { table, mira, wolf } = await fightOfThree(stage);
  const dm = await Tracker.open(stage, table);
  const other = await Tracker.open(stage, table);
  await dm.button("Details of Wolf").click();
  await dm.panel.getByLabel("Private notes").click();
  await dm.type("Tur");
  await dm.page.clock.install();
  await dm.page.clock.pauseAt(Date.now() + 2_000);

  await other.row("Wolf").hover();
  await other.button("Remove Wolf").click();
  await expectGone(dm.panel.getByLabel("Private notes"));
  await dm.type("ns on her ");
  await dm.page.clock.runFor(2_000);
  await dm.page.clock.resume();
  await dm.press("d", "1", "Enter");

  await dm.expectFigure("Current HP", "Mira", "23");
  expect((await table.view()).activeId).toBe(mira);
  await table.send({ type: "Undo" });
  await table.send({ type: "Undo" });
  expect(await table.combatant(wolf), "no other step came between").toBeDefined();
});

test("+5 in the HP box deals no damage, and says how to heal", async () => {
  const { table, ogre } = await fightOfThree(stage);
  await table.send({ type: "ApplyDamage", combatantId: ogre, amount: 20 });
  const dm = await Tracker.open(stage, table);

  await dm.edit("Current HP", "Ogre", "+5");
  await expectText(dm.alert, "To heal");
  await dm.press("Shift+Enter");

  await dm.expectFigure("Current HP", "Ogre", "35");
});
