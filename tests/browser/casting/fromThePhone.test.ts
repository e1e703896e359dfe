import { expect, test } from "vitest";

import { actionCard, countPresses, latestActions, ownAction, target } from "../acting/skirmish";
import { region } from "../characters/party";
import { axeViolations } from "../harness/accessibility";
import { button, characterCard, keyIn, turnOrder } from "../harness/phone";
import { expectGone, expectText } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { casterInAFight, slotLevel, spellCard } from "./casters";

const stage = setUpStage();

test("Bless is two taps beside one for each target, and its d4 then costs none", async () => {
  const { table, phone, card } = await casterInAFight(stage, {
    class: "cleric",
    spells: ["Bless"],
  });
  for (const name of ["Brann", "Mira", "Tam"]) await table.add({ name, side: "party", maxHp: 9 });
  await expectText(turnOrder(phone), "Tam");
  const presses = await countPresses(phone);

  await spellCard(card, "Bless").tap();
  for (const name of ["Ysolde", "Brann", "Mira"]) await target(phone, name).tap();
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, "Cast it on 3").tap();

  await expectText(card.getByRole("list", { name: "Effects" }), "Bless");
  expect(await presses()).toBe(2 + 3);
  const blessed = Object.values((await table.view()).combatants).filter(({ effects }) =>
    effects.some(({ name }) => name === "Bless"),
  );
  expect(blessed.map(({ name }) => name).sort()).toEqual(["Brann", "Mira", "Ysolde"]);

  await actionCard(card, "Dagger").tap();
  await target(phone, "Ogre").tap();
  await expectText(ownAction(phone), /Dagger to hit: .*\+ [1-4] Bless/);
  expect(await presses()).toBe(2 + 3 + 2);
});

test("darts are aimed one by one, and with no slot left only a ritual is lit", async () => {
  const spells = ["Magic Missile", "Detect Magic"];
  const fight = await casterInAFight(stage, { spells });
  const { table, ysolde, phone, card, dialog } = fight;

  await spellCard(card, "Magic Missile").tap();
  await slotLevel(dialog, 2).tap();
  await expectText(dialog, "4 × 1d4+1 force");
  for (const name of ["Aim one by one", "Real dice"]) await button(phone, name).tap();
  for (const name of ["Ogre", "Ogre", "Troll", "Ogre"]) await target(phone, name).tap();
  await keyIn(phone, "3", "Use this damage");
  await expectGone(dialog);
  const { combatants } = await table.view();
  expect([fight.ogre, fight.troll].map((id) => combatants[id].currentHp)).toEqual([191, 197]);
  expect(await fight.slotsLeft()).toEqual([4, 2]);

  await table.send({ type: "ChangeSpellSlots", combatantId: ysolde, level: 1, by: -4 });
  await table.send({ type: "ChangeSpellSlots", combatantId: ysolde, level: 2, by: -2 });
  await expectText(spellCard(card, "Magic Missile"), "No slot left");
  await expectText(spellCard(card, "Detect Magic"), "Only as a ritual");
  expect(await axeViolations(phone)).toEqual([]);
  await spellCard(card, "Detect Magic").tap();
  await button(phone, "Cast it").tap();
  await expectText(card.getByRole("group", { name: "Lasting spells" }), "Detect Magic");
});

test("Spiritual Weapon strikes again without a slot, until it is ended", async () => {
  const spells = ["Spiritual Weapon"];
  const { phone, card, dialog, slotsLeft } = await casterInAFight(stage, {
    class: "cleric",
    spells,
  });
  await spellCard(card, "Spiritual Weapon").tap();
  await target(phone, "Ogre").tap();
  await expectGone(dialog);

  await actionCard(card, "Use Spiritual Weapon").tap();
  await expectText(dialog, "+5 · 1d8+3 force");
  await target(phone, "Troll").tap();
  await expectText(ownAction(phone), /Spiritual Weapon.* Troll (Hit|Critical hit|Miss)/);
  expect(await slotsLeft()).toEqual([4, 2]);

  await button(card, "End the spell Spiritual Weapon").tap();
  await expectGone(card.getByRole("group", { name: "Lasting spells" }));
});

test("a smite is chosen with the attack, and takes the slot that was chosen", async () => {
  const paladin = {
    class: "paladin",
    level: 5,
    edition: "2024" as const,
    spells: ["Divine Smite"],
  };
  const { phone, card, dialog, slotsLeft } = await casterInAFight(stage, paladin);
  await actionCard(card, "Quarterstaff").tap();
  await dialog.getByRole("button", { name: "Divine Smite" }).tap();
  await slotLevel(dialog, 2).tap();
  await expectText(dialog, "Divine Smite 3d8 radiant");
  await button(phone, "Real dice").tap();
  await target(phone, "Ogre").tap();
  await keyIn(phone, "15", "Use this roll");
  await button(phone, "Roll it for me").tap();

  await expectText(ownAction(phone), /^Quarterstaff with Divine Smite Ogre Hit.*3d8/);
  expect(await slotsLeft()).toEqual([4, 1]);
});

test("Counterspell is offered with its slot level, and the second screen tells of it", async () => {
  const fight = await casterInAFight(stage, { level: 7, spells: ["Counterspell"] });
  const { table, ysolde, phone } = fight;
  const mage = await table.add({ creatureId: "srd52-mage", initiative: 10 });
  const tv = await stage.open(table.links.spectator, "tv");
  await expectText(turnOrder(tv), "Mage");
  await table.send({
    type: "UseAction",
    combatantId: mage,
    action: "Fireball",
    targetIds: [ysolde],
  });

  const offer = region(phone, "You can react");
  await expectText(offer, "Counterspell Mage is casting a spell");
  await slotLevel(offer, 4).tap();
  expect(await axeViolations(phone)).toEqual([]);
  await button(offer, "Cast it").tap();
  await expectText(ownAction(phone), "Waiting for a reaction");
  const promptId = (await table.combatant(mage)).prompts[0].id;
  await table.send({ type: "AnswerPrompt", combatantId: mage, promptId, use: false });

  await expectText(
    latestActions(tv),
    /^Ysolde casts Counterspell.* \| Mage casts Fireball Countered$/,
  );
  expect(await fight.slotsLeft()).toEqual([4, 3, 3, 0]);
});

test("summoned beasts get cards of their own, and a shape takes over the caster's", async () => {
  const druid = { class: "druid", level: 7, spells: ["Conjure Animals", "Polymorph"] };
  const { table, phone, card } = await casterInAFight(stage, druid);
  const tv = await stage.open(table.links.spectator, "tv");
  await expectText(turnOrder(tv), "Ogre");

  await spellCard(card, "Conjure Animals").tap();
  await phone.getByLabel("Creature").selectOption("srd52-dire-wolf");
  await button(phone, "Cast it").tap();
  await expectText(characterCard(phone, "Dire Wolf 2"), /Summoned by Ysolde.* Bite/);
  await expectText(latestActions(tv), /^Ysolde casts Conjure Animals Dire Wolf 1 Appears/);

  await spellCard(card, "Polymorph").tap();
  await phone.getByLabel("Creature").selectOption("srd52-giant-ape");
  await target(phone, "Ysolde").tap();
  await expectText(card, /In another shape: Giant Ape.* Fist/);
  await expectGone(characterCard(phone, "Dire Wolf 2"));
  await expectText(latestActions(tv), /^Ysolde casts Polymorph Ysolde Becomes Giant Ape/);
});

test("a caster who has scrolled down to their spells still sees their hit points", async () => {
  const { table, ysolde, phone, card } = await casterInAFight(stage, {
    spells: ["Fire Bolt", "Magic Missile", "Fireball"],
  });
  const pinned = card.getByRole("note", { name: "Your hit points" });
  await spellCard(card, "Fireball").waitFor();
  expect(await pinned.count()).toBe(0);

  await spellCard(card, "Fire Bolt").evaluate((spell) => spell.scrollIntoView());
  await table.send({ type: "ApplyDamage", combatantId: ysolde, amount: 20 });
  const { currentHp, maxHp } = await table.combatant(ysolde);
  await expectText(pinned, `Ysolde Bloodied ${currentHp}/${maxHp}`);
  expect((await pinned.boundingBox())!.y).toBe(0);

  await phone.evaluate(() => scrollTo(0, 0));
  await expectGone(pinned);
});

test("a dying caster's turn brings the death save back into sight", async () => {
  const { table, ysolde, phone, card } = await casterInAFight(stage, {
    spells: ["Fire Bolt", "Magic Missile", "Fireball"],
  });
  await table.send({ type: "NextTurn" });
  const amount = (await table.combatant(ysolde)).maxHp!;
  await table.send({ type: "ApplyDamage", combatantId: ysolde, amount });
  const top = async () => (await button(card, "Roll a save").boundingBox())!.y;
  await button(card, "Roll a save").waitFor();
  await phone.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await top()).toBeLessThan(0);

  await table.send({ type: "NextTurn" });
  await table.send({ type: "NextTurn" });
  await expect.poll(top).toBeGreaterThan(0);
});
