import { expect, test } from "vitest";

import { axeViolations } from "../../harness/accessibility";
import { expectText, expectVisible } from "../../harness/reading";
import { setUpStage } from "../../harness/stage";
import type { Table } from "../../harness/table";
import { GOBLIN } from "../tracker";
import { HEROES, seatedFighter, skirmish } from "./skirmish";

const stage = setUpStage();

async function partsOfLastAction(table: Table) {
  return Object.values((await table.view()).actionsInProgress)[0].parts;
}

test("a ghoul's claw takes two clicks, and the player's save brings the paralysis", async () => {
  const { table, dm, heroes } = await skirmish(stage, { creatureId: "srd52-ghoul" });
  const { api } = stage.server;
  const combatantId = heroes.Mira;
  const seat = await api.takeSeat(table.keys.inviteToken, table.id, { name: "Sam", combatantId });

  // The server rolls, and a natural 1 misses anyone, so then the ghoul tries again.
  for (let tries = 1; tries <= 8; tries++) {
    const presses = await dm.countPresses();
    await dm.action("Claw").click();
    await dm.aimAt("Mira");
    await expect.poll(() => dm.log.getByText(/Mira with Claw/).count()).toBe(tries);
    expect(await presses()).toBe(2);
    if ((await partsOfLastAction(table))[0].outcome !== "miss") break;
  }

  const presses = await dm.countPresses();
  await expectText(dm.question("Mira"), "DC 10 CON save");
  const promptId = (await table.combatant(combatantId)).prompts[0].id;
  const answer = { type: "AnswerPrompt", combatantId, promptId, total: 3 } as const;
  await api.sendCommand(seat.token, table.id, answer);
  await expectVisible(dm.button(/^Remove Paralyzed.* from Mira/));
  await expectText(dm.tray, /Mira fails Mira takes \d+, Paralyzed/);
  expect(await presses()).toBe(0);
});

test("a vampire's multiattack takes three presses", async () => {
  const { table, dm, heroes } = await skirmish(stage, { creatureId: "srd52-vampire" });
  await table.send({ type: "ToggleCondition", combatantId: heroes.Odo, condition: "restrained" });
  const presses = await dm.countPresses();

  await dm.action("Multiattack").click();
  await dm.aimAt("Odo");
  await expectText(dm.aiming, "Grave Strike at Odo, Grave Strike at Odo, Bite at Odo");
  await dm.press("Enter");

  await expectText(dm.question("Odo"), "CON save against Bite");
  expect(await presses()).toBe(3);
  const parts = await partsOfLastAction(table);
  expect(parts.map(({ feature, targetId, isApplied }) => [feature, targetId, isApplied])).toEqual([
    ["Grave Strike", heroes.Odo, true],
    ["Grave Strike", heroes.Odo, true],
    ["Bite", heroes.Odo, true],
  ]);
});

test("eight goblins attack three characters, and pass their turns, in six presses", async () => {
  const { table, dm, heroes } = await skirmish(stage, { creatureId: GOBLIN, count: 8 });
  await dm.expectOrder("8 × Goblin Warrior", ...HEROES);
  const presses = await dm.countPresses();

  await dm.action("Scimitar").click();
  await dm.aimAt(...HEROES);
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.press("Enter");

  await expectText(dm.results, "8 attackers · Scimitar");
  expect(await presses()).toBe(5);
  expect(await axeViolations(dm.page)).toEqual([]);
  const parts = await partsOfLastAction(table);
  expect(new Set(parts.map(({ actorId }) => actorId)).size).toBe(8);
  for (const [name, attacks] of Object.entries({ Brak: 3, Mira: 3, Odo: 2 })) {
    const own = parts.filter(({ targetId }) => targetId === heroes[name]);
    const damage = own.flatMap((part) => part.damage ?? []);
    expect(own).toHaveLength(attacks);
    await dm.expectHp(
      name,
      damage.reduce((hp, { amount }) => hp - amount, 200),
    );
  }

  await dm.press("n");
  await dm.expectTurn("Brak");
  expect(await presses()).toBe(6);
});

test("a troll regenerates with no press", async () => {
  const { table, dm, foe } = await skirmish(stage, { creatureId: "srd52-troll" });
  await table.send({ type: "SetCurrentHp", combatantId: foe, value: 40 });
  const presses = await dm.countPresses();

  for (let turns = 0; turns <= HEROES.length; turns++) await table.send({ type: "NextTurn" });

  await dm.expectHp("Troll", 55);
  await expectText(dm.tray, "Troll heals 15");
  expect(await presses()).toBe(0);
});

test("one key accepts a player's attack, and none is needed once they apply at once", async () => {
  const { table, dm, foe } = await skirmish(stage, { name: "Ogre", maxHp: 59, ac: 11 });
  const swing = await seatedFighter(stage, table);
  await swing(foe, 12);
  await expectText(dm.results, /Vex · Longsword waits for you.* Ogre Hit 7 slashing AC 11/);
  await dm.expectHp("Ogre", 59);
  expect(await axeViolations(dm.page)).toEqual([]);
  const presses = await dm.countPresses();

  await dm.press("k");

  await dm.expectHp("Ogre", 52);
  expect(await presses()).toBe(1);

  await dm.press("g");
  await dm.panel.getByLabel("Players' attacks").selectOption("Apply at once");
  await expect.poll(async () => (await table.view()).settings!.playerActions).toBe("apply");
  await swing(foe, 12);
  await dm.expectHp("Ogre", 45);
});
