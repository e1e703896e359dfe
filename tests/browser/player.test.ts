import { expect, test } from "vitest";

import { axeViolations } from "./harness/accessibility";
import { button, characterCard, joinAs, keyIn, turnDock, turnOrder } from "./harness/phone";
import { expectGone, expectText, expectVisible, textsOf } from "./harness/reading";
import { setUpStage } from "./harness/stage";

const stage = setUpStage();

async function seatedAsMira() {
  const table = await stage.newTable();
  const ogre = await table.add({ name: "Ogre", maxHp: 59, ac: 11, initiative: 20 });
  const brann = await table.add({ name: "Brann", side: "party", maxHp: 30, initiative: 15 });
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 24, ac: 15, initiative: 10 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  return { table, ogre, brann, mira, phone, card: characterCard(phone, "Mira") };
}

test("a player takes damage, heals and gains temporary HP by touch", async () => {
  const { table, mira, phone, card } = await seatedAsMira();
  await expectText(card, /24 ?\/24 AC 15 Healthy/);

  await button(card, "Damage").tap();
  expect(await axeViolations(phone)).toEqual([]);
  await keyIn(phone, "13", "Take damage");
  await expectText(card, /11 ?\/24 AC 15 Bloodied/);

  await button(card, "Heal").tap();
  await keyIn(phone, "4", "Heal");
  await button(card, "Temp").tap();
  await keyIn(phone, "5", "Set temporary HP");

  await expectText(card, /15 ?\/24 AC 15 Healthy \+5 temporary/);
  expect(await table.combatant(mira)).toMatchObject({ currentHp: 15, tempHp: 5 });
  expect(await axeViolations(phone)).toEqual([]);
});

test("initiative can be negative, and an amount that isn't a number is explained", async () => {
  const { table, mira, phone, card } = await seatedAsMira();

  await button(card, "Initiative 10").tap();
  await keyIn(phone, "-2", "Set initiative");
  await expectVisible(button(card, "Initiative -2"));

  await button(card, "Damage").tap();
  await phone.keyboard.type("7.5");
  await phone.keyboard.press("Enter");
  await expectText(phone.getByRole("dialog"), "Enter a whole number from 1 to 999999.");
  expect(await table.combatant(mira)).toMatchObject({ initiative: -2, currentHp: 24 });
});

test("each condition comes with its meaning, and the player can change them", async () => {
  const { table, mira, phone, card } = await seatedAsMira();
  await table.send({ type: "ToggleCondition", combatantId: mira, condition: "poisoned" });
  await expectText(card, "Poisoned. Your attacks and ability checks have disadvantage.");

  await button(card, "Change conditions").tap();
  for (const name of ["Poisoned", "Prone", "Concentrating"]) await button(phone, name).tap();

  await expect
    .poll(() => table.combatant(mira))
    .toMatchObject({ conditions: ["prone"], isConcentrating: true });
  expect(await axeViolations(phone)).toEqual([]);
});

test('the phone says "You\'re next", then "Your turn", and ends the turn', async () => {
  const { table, ogre, phone } = await seatedAsMira();
  await table.send({ type: "StartCombat" });
  await expectText(turnDock(phone), "Ogre's turn");
  await expectGone(button(phone, "End turn"));

  await table.send({ type: "NextTurn" });
  await expectText(turnDock(phone), "You're next");
  expect(await axeViolations(phone)).toEqual([]);

  await table.send({ type: "NextTurn" });
  await expectText(turnDock(phone), "Your turn");
  await expectText(phone.locator("[aria-live=polite]"), "Round 1. Your turn, Mira.");
  expect(await axeViolations(phone)).toEqual([]);

  await button(phone, "End turn").tap();
  await expect.poll(() => table.view()).toMatchObject({ round: 2, activeId: ogre });
});

test("the chime and the vibration come only when wanted", async () => {
  const { table, phone } = await seatedAsMira();
  await phone.evaluate(() => {
    const cues = ((window as any).cues = []);
    navigator.vibrate = () => cues.push("buzz") > 0;
    OscillatorNode.prototype.start = function (when) {
      cues.push("note");
      AudioScheduledSourceNode.prototype.start.call(this, when);
    };
  });
  const cues = () => phone.evaluate(() => (window as any).cues);
  await table.send({ type: "StartCombat" });
  await table.send({ type: "NextTurn" });
  await expectText(turnDock(phone), "You're next");
  expect(await cues()).toEqual([]);

  await button(phone, "Turn alerts").tap();
  await phone.getByLabel("Chime").check();
  await expect.poll(cues).toEqual(["note", "note"]);
  await phone.getByLabel("Vibrate").check();
  await phone.evaluate(() => (window as any).cues.splice(0));
  await table.send({ type: "NextTurn" });

  await expect.poll(cues).toEqual(["note", "note", "buzz"]);
});

test("a player holds two combatants, and a double tap ends only one turn", async () => {
  const { table, brann, mira, phone } = await seatedAsMira();
  await button(phone, "Play another character").tap();
  await button(phone, "Play Brann").tap();

  await button(characterCard(phone, "Brann"), "Damage").tap();
  await keyIn(phone, "6", "Take damage");
  await expect.poll(async () => (await table.combatant(brann)).currentHp).toBe(24);

  await table.send({ type: "StartCombat" });
  await table.send({ type: "NextTurn" });
  await expectText(turnDock(phone), "Your turn Round 1 · Brann");
  await button(phone, "End turn").dblclick({ delay: 100 });
  await expectText(turnDock(phone), "Your turn Round 1 · Mira");
  expect((await table.view()).activeId).toBe(mira);
});

test("others' updates leave the focus and a half-typed amount alone", async () => {
  const { table, mira, phone, card } = await seatedAsMira();
  await button(card, "Damage").tap();
  await phone.keyboard.type("1");

  await table.send({ type: "SetInitiative", combatantId: mira, value: 30 });
  await table.send({ type: "ApplyDamage", combatantId: mira, amount: 2 });
  await table.send({ type: "StartCombat" });
  await expect.poll(() => phone.title()).toContain("Your turn");
  await phone.keyboard.type("2");
  await phone.keyboard.press("Enter");

  await expect.poll(async () => (await table.combatant(mira)).currentHp).toBe(10);
});

test("a rejection appears in words on the card that caused it", async () => {
  const { table, mira, phone, card } = await seatedAsMira();
  await button(card, "Damage").tap();
  await table.send({ type: "SetMaxHp", combatantId: mira, value: null });

  await keyIn(phone, "3", "Take damage");

  await expectText(card.getByRole("alert"), /Mira.*hit points/);
});

test("a foe shows only its band, and a hidden one never reaches the phone", async () => {
  const { table, ogre, phone } = await seatedAsMira();
  await table.add({ name: "Assassin", maxHp: 78, initiative: 25, hidden: true });

  await table.send({ type: "ApplyDamage", combatantId: ogre, amount: 37 });

  await expectText(turnOrder(phone).first(), "Bloodied");
  expect(await textsOf(turnOrder(phone))).toEqual([
    "20 Ogre Bloodied",
    "15 Brann 30/30",
    "10 Mira you 24/24 15",
  ]);
  const frames = stage.traffic.framesReceivedBy(phone).join();
  expect(frames).toContain("Ogre");
  expect(frames).not.toContain("Assassin");
});

test("long names, markup and huge numbers stay text and stay within 360 px", async () => {
  const { table, mira, phone } = await seatedAsMira();
  const name = `<img src=x>${"W".repeat(50)}`;
  await table.send({ type: "RenameTable", name });
  await table.send({ type: "SetMaxHp", combatantId: mira, value: 999_999 });
  await table.send({ type: "SetTempHp", combatantId: mira, value: 999_999 });
  await table.send({ type: "ApplyHealing", combatantId: mira, amount: 999_999 });
  await table.send({ type: "StartCombat" });
  await table.send({ type: "RenameCombatant", combatantId: mira, name });

  await expectText(characterCard(phone, name), name);

  expect(await phone.locator("img").count()).toBe(0);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("after a fight, the phone doesn't say that it has yet to start", async () => {
  const { table, phone } = await seatedAsMira();
  await table.send({ type: "StartCombat" });
  await expectText(turnDock(phone), "Round 1");
  await table.send({ type: "EndCombat" });
  await expectText(turnDock(phone), "Waiting for the DM No fight is under way");
});
