import { expect, test } from "vitest";

import {
  actionCard,
  addBonus,
  countPresses,
  ownAction,
  question,
  target,
} from "../acting/skirmish";
import { region } from "../characters/party";
import { Tracker } from "../dm/tracker";
import { axeViolations } from "../harness/accessibility";
import { button, keyIn, turnDock } from "../harness/phone";
import { expectGone, expectText } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { heroInAFight } from "./heroes";

const stage = setUpStage();

test("a rogue's hit with Sneak Attack is three taps", async () => {
  const { table, vex, ogre, phone, card, dialog } = await heroInAFight(stage, { class: "rogue" });
  await addBonus(table, vex, "attack", 30);
  const presses = await countPresses(phone);
  for (let tries = 1; ; tries++) {
    await actionCard(card, "Shortsword").tap();
    await dialog.getByRole("button", { name: /^Sneak Attack/ }).tap();
    await target(phone, "Ogre").tap();
    await expectText(ownAction(phone), /Ogre (Hit|Critical hit|Miss)/);
    expect(await presses()).toBe(3 * tries);
    if ((await table.combatant(ogre)).currentHp! < 200) break;
    // A natural 1 misses whatever the bonus.
    await table.send({ type: "Undo" });
    await expectGone(ownAction(phone).getByText("Miss"));
  }
  await expectText(ownAction(phone), /Ogre (Hit|Critical hit).*Sneak Attack damage: \d+ \([36]d6/);
});

test("Rage is one tap, spends a use, and ends from its card", async () => {
  const { table, vex, phone, card, dialog } = await heroInAFight(stage, { class: "barbarian" });
  await actionCard(card, "Rage").tap();
  await expectText(actionCard(card, "Rage"), "Active · 2 left Bonus action");
  expect(await axeViolations(phone)).toEqual([]);

  await actionCard(card, "Rage").tap();
  await button(dialog, "End Rage").tap();
  await expect.poll(async () => (await table.combatant(vex)).effects).toEqual([]);
  await button(region(card, "Resources"), "Rage: one more").tap();
  await expectText(actionCard(card, "Rage"), "3 of 3 left");
});

test("a paladin is offered a smite after the hit, and lays on hands by the point", async () => {
  const { table, vex, ogre, phone, card } = await heroInAFight(stage, { class: "paladin" });
  const tracker = await Tracker.open(stage, table);
  const endTurn = await button(turnDock(phone), "End turn").boundingBox();
  const hit = { action: "Shortsword", targetIds: [ogre], rolls: [15], damage: [{ amount: 5 }] };
  await table.send({ type: "UseAction", combatantId: vex, ...hit });
  await expectText(actionCard(card, "Shortsword"), "1 attack left");

  const offers = region(phone, "Add to your attack");
  await offers.getByLabel("Slot for Divine Smite").selectOption("2");
  expect(await button(turnDock(phone), "End turn").boundingBox()).toEqual(endTurn);
  expect(await region(tracker.page, "Waiting").count()).toBe(0);
  expect(await axeViolations(phone)).toEqual([]);
  await button(offers, "Divine Smite 3d8 radiant").tap();
  await expectGone(offers);
  expect((await table.view()).characters[vex].spellSlotsLeft).toEqual([4, 1]);
  expect((await table.combatant(ogre)).currentHp).toBeLessThanOrEqual(200 - 5 - 3);

  await table.send({ type: "ApplyDamage", combatantId: vex, amount: 20 });
  await actionCard(card, "Lay on Hands").tap();
  await target(phone, "Vex").tap();
  await keyIn(phone, "12", "Spend it");
  await expectText(actionCard(card, "Lay on Hands"), "13 of 25 left");
  await expectText(ownAction(phone), "Vex 12 healed");
});

test("inspiration from the Party panel turns a failed save", async () => {
  const { table, vex, phone } = await heroInAFight(stage, {});
  const tracker = await Tracker.open(stage, table);
  await tracker.button("Party").click();
  await button(tracker.panel, "Inspiration").click();
  await expect.poll(async () => (await table.combatant(vex)).effects.length).toBe(1);
  const save = { label: "Gas", ability: "WIS", dc: 15, damage: [{ amount: 9 }] } as const;
  await table.send({ type: "ForceSave", combatantIds: [vex], ...save, halfOnSuccess: false });

  await button(question(phone), "Real die for WIS save").tap();
  await keyIn(phone, "3", "Use this roll");
  const retry = region(phone, "Your save can be turned");
  await expectText(retry, "WIS save fails with 4");
  await expectText(region(tracker.page, "Waiting"), /failed with 4 Inspiration .*Let it fail/);
  expect(await axeViolations(phone)).toEqual([]);
  await button(retry, "Real die for Inspiration").tap();
  await keyIn(phone, "18", "Use this roll");

  await expectText(phone.getByRole("status", { name: "Your answer" }), "19 WIS save Success");
  const { currentHp, maxHp, effects } = await table.combatant(vex);
  expect([currentHp, effects]).toEqual([maxHp, []]);
});
