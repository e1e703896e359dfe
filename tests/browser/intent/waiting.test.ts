import { expect, test } from "vitest";

import { addCharacter, WIZARD } from "../characters/party";
import { Tracker } from "../dm/tracker";
import { axeViolations } from "../harness/accessibility";
import { button, joinAs } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { dmOnPoorLink, fightOfThree, PoorLink } from "./poorLink";

const stage = setUpStage();

test("a press on a dead link is marked before the link is missed, and acts once", async () => {
  const { table, ogre } = await fightOfThree(stage);
  const { link, dm } = await dmOnPoorLink(stage, table);
  await dm.page.clock.install();
  await dm.page.clock.pauseAt(Date.now() + 2_000);
  link.relay.loseReplies();

  await dm.button("Next turn").click();
  await dm.page.clock.runFor(999);
  expect(await dm.button("Next turn").getAttribute("aria-busy")).toBe("true");
  await dm.button("Next turn").click({ force: true });
  await dm.press("n");
  await expectVisible(dm.page.getByText("Sending… 1 change is waiting."));

  await dm.page.clock.resume();
  link.relay.cut();
  await dm.expectTurn("Ogre");
  await expectGone(dm.page.locator("[aria-busy]"));
  expect((await table.view()).activeId).toBe(ogre);
  expect(await dm.alert.count()).toBe(0);
});

test("Undo that waited while another device acted undoes nothing, and says so", async () => {
  const { table, mira, ogre } = await fightOfThree(stage);
  await table.send({ type: "ApplyDamage", combatantId: ogre, amount: 7 });
  const { link, dm } = await dmOnPoorLink(stage, table);
  const other = await Tracker.open(stage, table);

  await link.cut();
  await dm.button(/^Undo:/).click();
  await other.edit("Current HP", "Mira", "4");
  await other.expectFigure("Current HP", "Mira", "20");
  await link.restore();

  await expectText(link.refusals, "Undo: ");
  expect(await axeViolations(dm.page)).toEqual([]);
  expect((await table.combatant(mira)).currentHp).toBe(20);
  expect((await table.combatant(ogre)).currentHp).toBe(43);
});

test("Next and End turn that wait a whole round skip nobody's turn", async () => {
  const { table, mira } = await fightOfThree(stage);
  const { link, dm } = await dmOnPoorLink(stage, table);
  const phone = await PoorLink.open(stage, table.links.invite, "phone");
  await joinAs(phone.page, "Sam", "Mira");

  await link.cut();
  await phone.cut();
  await dm.button("Next turn").click();
  await button(phone.page, "End turn").tap();
  for (let turn = 0; turn < 3; turn++) await table.send({ type: "NextTurn" });
  await link.restore();
  await phone.restore();

  await expectText(link.refusals, "Next turn: ");
  expect(await table.view()).toMatchObject({ round: 2, activeId: mira });
});

test("a death save rolled offline and by the DM counts once", async () => {
  const { table, mira } = await fightOfThree(stage);
  await table.send({ type: "ApplyDamage", combatantId: mira, amount: 24 });
  const phone = await PoorLink.open(stage, table.links.invite, "phone");
  await joinAs(phone.page, "Sam", "Mira");
  const dm = await Tracker.open(stage, table);

  await phone.cut();
  await button(phone.page, "Roll a save").tap();
  await dm.page.getByLabel("The d20 rolled at the table").fill("12");
  await dm.press("Enter");
  await expect.poll(async () => (await table.combatant(mira)).deathSaves?.successes).toBe(1);
  await phone.restore();

  await expectText(phone.refusals, "Roll death save (Mira): ");
  expect((await table.combatant(mira)).deathSaves).toEqual({ successes: 1, failures: 0 });
});

test("two slots spent offline are two", async () => {
  const table = await stage.newTable();
  const wizard = await addCharacter(table, WIZARD);
  const phone = await PoorLink.open(stage, table.links.invite, "phone");
  await joinAs(phone.page, "Sam", "Ysolde");

  await phone.cut();
  await button(phone.page, "Spend a level 1 slot").last().tap();
  await button(phone.page, "Spend a level 1 slot").first().tap();
  await expectText(phone.page.getByRole("region", { name: "Spell slots" }), "2 of 4");
  await phone.restore();

  expect((await table.view()).characters[wizard].spellSlotsLeft[0]).toBe(2);
});

test("waiting changes survive a reload, and each refusal among them is shown", async () => {
  const { table, mira, wolf } = await fightOfThree(stage);
  const { link, dm } = await dmOnPoorLink(stage, table);

  await link.cut();
  await dm.edit("Current HP", "Mira", "4");
  await dm.edit("Current HP", "Wolf", "2");
  await dm.edit("Armor class", "Wolf", "13");
  await table.send({ type: "RemoveCombatant", combatantId: wolf });
  await link.reload();

  await expectText(link.refusals, /Apply damage 2: .*Set AC: /);
  expect((await table.combatant(mira)).currentHp).toBe(20);
});

test("a change whose answer was lost applies once, through a reload and a second tab", async () => {
  const { table, ogre } = await fightOfThree(stage);
  const { link, dm } = await dmOnPoorLink(stage, table);
  link.relay.loseReplies();
  await dm.edit("Current HP", "Ogre", "7");
  await expect.poll(async () => (await table.combatant(ogre)).currentHp).toBe(43);
  await link.cut();

  // A tab that this one opens starts with a copy of its storage, and so sends the change too.
  const opened = dm.page.waitForEvent("popup");
  await dm.page.evaluate(() => void window.open());
  const second = new Tracker(await opened);
  expect(await second.page.evaluate(() => JSON.stringify(sessionStorage))).toMatch("ApplyDamage");
  await link.reload();
  await second.page.goto(dm.page.url());
  await second.edit("Current HP", "Ogre", "1");

  await second.expectFigure("Current HP", "Ogre", "42");
  await dm.expectFigure("Current HP", "Ogre", "42");
  expect(await link.refusals.count()).toBe(0);
});
