import { expect, test } from "vitest";

import { region } from "../characters/party";
import { axeViolations } from "../harness/accessibility";
import { button, keyIn, turnOrder } from "../harness/phone";
import { expectGone, expectText, expectVisible, textsOf } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import {
  actionCard,
  addBonus,
  countPresses,
  ownAction,
  question,
  skirmish,
  target,
  waitingActionId,
} from "./skirmish";

const stage = setUpStage();

// The server rolls, so a natural 1 may miss. Each try is counted by itself.
const MOST_TRIES = 8;

const spent = (card, name: string) => card.getByRole("img", { name, exact: true });

test.each(["approve", "apply"] as const)(
  "with %s, a weapon attack is two taps from the player to HP lost",
  async (rule) => {
    const { table, brann, ogre, phone, card } = await skirmish(stage, rule);
    await addBonus(table, brann, "attack", 30);
    const presses = await countPresses(phone);
    const hp = async () => (await table.combatant(ogre)).currentHp;

    for (let tries = 1; tries <= MOST_TRIES && (await hp()) === 200; tries++) {
      const before = await presses();
      await actionCard(card, "Warhammer").tap();
      await target(phone, "Ogre").tap();
      await expectGone(phone.getByRole("dialog"));
      if (rule === "approve") {
        await expectText(ownAction(phone), /Waiting for the DM Warhammer at Ogre: \d+ to hit/);
        expect(await hp()).toBe(200);
        await table.send({
          type: "ResolveAction",
          actionId: await waitingActionId(table),
          accept: true,
        });
      }
      await expectText(ownAction(phone), /^Warhammer Ogre (Hit|Critical hit|Miss) .*30 Fate/);
      expect((await presses()) - before).toBe(2);
      await button(ownAction(phone), "Dismiss").tap();
    }
    expect(await hp()).toBeLessThan(200);
    await expectVisible(spent(card, "Action used"));
    await expectVisible(spent(card, "Bonus ready"));
    expect(await axeViolations(phone)).toEqual([]);
  },
);

test("a ghoul's claw asks one tap of the player, and the paralysis follows", async () => {
  const { table, brann, phone, card } = await skirmish(stage, "approve");
  const ghoul = await table.add({ creatureId: "srd52-ghoul", initiative: 10 });
  await addBonus(table, brann, "save", -30);
  const presses = await countPresses(phone);
  const claw = { combatantId: ghoul, action: "Claw", targetIds: [brann], rolls: [19] };
  await table.send({ type: "UseAction", ...claw });

  await expectText(question(phone), /CON save Brann, against .*Claw/);
  await button(question(phone), "Roll").tap();

  await expectText(card, "Paralyzed.");
  await expectText(phone.getByRole("status", { name: "Your answer" }), /Failure .*30 Fate/);
  expect(await presses()).toBe(1);

  await actionCard(card, "Warhammer").tap();
  await target(phone, "Ogre").tap();
  await expectText(phone.getByRole("dialog").getByRole("alert"), "Brann can't act");
});

test("real dice give the d20 and the damage, and the choices are kept for the next", async () => {
  const { table, ogre, phone, card } = await skirmish(stage, "apply");
  await actionCard(card, "Warhammer").tap();
  for (const name of ["Two hands", "Half cover", "Real dice"]) await button(phone, name).tap();
  expect(await axeViolations(phone)).toEqual([]);
  await target(phone, "Ogre").tap();
  await keyIn(phone, "8", "Use this roll");
  await keyIn(phone, "9", "Use this damage");
  await expectText(ownAction(phone), /Ogre Hit Warhammer to hit: 13/);
  expect((await table.combatant(ogre)).currentHp).toBe(191);

  await actionCard(card, "Warhammer").tap();
  const chosen = phone.getByRole("dialog").getByRole("button", { pressed: true });
  expect(await textsOf(chosen)).toEqual(["Two hands", "Half cover", "Real dice"]);
  await target(phone, "Ogre").tap();
  await keyIn(phone, "7", "Use this roll");
  await button(phone, "Roll it for me").tap();
  await expectText(ownAction(phone), /Ogre Miss Warhammer to hit: 12/);

  await actionCard(card, "Warhammer").tap();
  await button(phone, "Half cover").tap();
  await target(phone, "Ogre").tap();
  await keyIn(phone, "7", "Use this roll");
  await button(phone, "Roll it for me").tap();
  await expectText(ownAction(phone), /Ogre Hit .*1d10\+3/);
});

test("a waiting attack outlasts a reload, and a refusal gives the action back", async () => {
  const { table, ogre, phone, card } = await skirmish(stage, "approve");
  await actionCard(card, "Handaxe").tap();
  await button(phone, "Advantage").tap();
  await target(phone, "Ogre").tap();
  await expectText(ownAction(phone), "Waiting for the DM");
  await phone.reload();
  await expectText(ownAction(phone), "Waiting for the DM Handaxe at Ogre");
  await expectVisible(spent(card, "Action used"));

  const actionId = await waitingActionId(table);
  expect((await table.view()).actionsInProgress[actionId].parts[0].mode).toBe("advantage");
  await table.send({ type: "ResolveAction", actionId, accept: false });

  await expectText(ownAction(phone), /^Handaxe The DM refused it$/);
  await expectVisible(spent(card, "Action ready"));
  expect((await table.combatant(ogre)).currentHp).toBe(200);

  await actionCard(card, "Dodge").tap();
  await expectText(card.getByRole("list", { name: "Effects" }), "Dodging");
});

test("a held ally's multiattack drops one foe, and what is left is aimed again", async () => {
  const { table, ogre, phone, holdAlly } = await skirmish(stage, "apply");
  const rat = await table.add({ name: "Rat", maxHp: 1, ac: 10, initiative: 1 });
  const knight = await holdAlly("srd52-knight", "Knight");
  await expectText(turnOrder(phone), "Knight Ally you");
  await table.send({ type: "NextTurn" });

  await actionCard(knight.card, "Multiattack").tap();
  await phone.getByLabel("Attack 2").selectOption("Heavy Crossbow");
  await button(phone, "Real dice").tap();
  await target(phone, "Rat").tap();
  for (const face of ["15", "16"]) await keyIn(phone, face, "Use this roll");

  const leftOver = region(phone, "Attacks left over");
  await expectText(leftOver, "Left over: Heavy Crossbow");
  expect((await table.combatant(rat)).currentHp).toBe(0);
  expect(await axeViolations(phone)).toEqual([]);
  await target(leftOver, "Ogre").tap();
  await keyIn(phone, "17", "Use this roll");

  await expectGone(leftOver);
  await expectText(ownAction(phone), "Heavy Crossbow Ogre Hit");
  expect((await table.combatant(ogre)).currentHp).toBeLessThan(200);
});

test("an ally splits its bites, and breathes on several until its use is spent", async () => {
  const { table, phone, holdAlly } = await skirmish(stage, "approve");
  const troll = await table.add({ creatureId: "srd52-troll", initiative: 1 });
  const owlbear = await table.add({ creatureId: "srd52-owlbear", initiative: 1 });
  const hound = await holdAlly("srd52-hell-hound", "Hell Hound");
  await table.send({ type: "NextTurn" });

  await actionCard(hound.card, "Multiattack").tap();
  await button(phone, "Split the attacks").tap();
  for (const name of ["Troll", "Owlbear"]) await target(phone, name).tap();
  await expectText(ownAction(phone), "Multiattack at Troll, Owlbear");
  const actionId = await waitingActionId(table);
  const { parts } = (await table.view()).actionsInProgress[actionId];
  expect(parts.map(({ targetId }) => targetId)).toEqual([troll, owlbear]);
  await table.send({ type: "ResolveAction", actionId, accept: false });
  await button(ownAction(phone), "Dismiss").tap();

  await actionCard(hound.card, "Fire Breath").tap();
  for (const name of ["Troll", "Owlbear"]) await target(phone, name).tap();
  await button(phone, "Use it on 2").tap();
  await expectText(actionCard(hound.card, "Fire Breath"), "0 of 1 left");
  await table.send({ type: "ResolveAction", actionId: await waitingActionId(table), accept: true });
  await expectText(ownAction(phone), /Fire Breath Troll (Saved|Failed).* Owlbear (Saved|Failed)/);
});

test.each([
  ["Use it", true],
  ["Not now", false],
])("a held knight is offered Parry, and answers %s", async (answer, parries) => {
  const { table, phone, holdAlly } = await skirmish(stage, "approve");
  const ghoul = await table.add({ creatureId: "srd52-ghoul", initiative: 10 });
  const knight = await holdAlly("srd52-knight", "Knight");
  const bite = { combatantId: ghoul, action: "Bite", targetIds: [knight.id], rolls: [14] };
  await table.send({ type: "UseAction", ...bite });

  const offer = region(phone, "You can react");
  await expectText(offer, "Parry");
  await button(offer, answer).tap();

  await expectGone(offer);
  const { currentHp, maxHp, reactionUsed = false } = await table.combatant(knight.id);
  expect([currentHp === maxHp, reactionUsed]).toEqual([parries, parries]);
});
