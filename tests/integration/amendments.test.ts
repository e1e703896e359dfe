import { describe, expect, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { everythingAt } from "./harness/campaign";
import { fight, http, launch } from "./harness/fight";
import { libraryOf, transfer } from "./harness/library";
import type { Socket } from "./harness/socket";

const newestAmendable = (dm: Socket) =>
  dm
    .all("update")
    .flatMap(({ log }) => log)
    .findLast(({ amendable }) => amendable).amendable;

/** On the Ogre's turn Mira takes 100, which `amendTo` makes the command to change. */
async function afterABlow() {
  const setting = await fight();
  const { server, table, mira, dm, hit } = setting;
  const ogre = await table.add({ name: "Ogre", maxHp: 8_642, initiative: 20 });
  await dm.send({ type: "SetInitiative", combatantId: mira, value: 1 });
  await dm.send({ type: "StartCombat" });
  await dm.send({ ...hit, amount: 100 });
  const { position } = newestAmendable(dm);
  const amendTo = (amount: number) =>
    ({ type: "AmendDamage", position, combatantId: mira, amount }) as const;
  const call = (method: string, path: string, body?: object, token = table.keys.dmToken) =>
    http(server, method, `/api/tables/${table.id}/${path}`, token, body);
  const commits = async () => (await call("GET", "events?limit=1000")).body.commits;

  async function hitOften(times: number): Promise<void> {
    for (let sent = 0; sent < times; sent += 50) {
      const ids = Array.from({ length: 50 }, () => dm.post(hit));
      await dm.answer(ids.at(-1)!);
    }
  }
  return { ...setting, ogre, position, amendTo, call, commits, hitOften };
}

function withoutUndo(view: object): object {
  return {
    ...view,
    undoLabel: undefined,
    undoStepId: undefined,
    redoLabel: undefined,
    redoStepId: undefined,
  };
}

describe("an amendment", () => {
  test("reaches back past a keyframe, and the log only grows", async () => {
    const { dm, position, amendTo, hitOften, hpLost, commits, call } = await afterABlow();
    await hitOften(550);
    const before = await commits();
    await dm.send(amendTo(50));
    expect(await hpLost()).toBe(600);
    expect((await commits()).slice(0, -1)).toEqual(before);
    expect((await call("GET", `timeline/${position}`)).body.changes).toMatchObject([
      { name: "Mira", kind: "damage", amount: 100, amendedTo: 50 },
    ]);
    await dm.send({ type: "Undo" });
    expect(await hpLost()).toBe(650);
  });

  test("outlasts a restart, after which it is amended again and undone", async () => {
    const { server, table, dm, amendTo, hitOften, hpLost } = await afterABlow();
    await hitOften(550);
    await dm.send(amendTo(50));
    await server.kill();
    await server.start();
    expect(await hpLost()).toBe(600);
    await table.send(amendTo(10));
    expect(await hpLost()).toBe(560);
    for (const lost of [600, 650]) {
      await table.send({ type: "Undo" });
      expect(await hpLost()).toBe(lost);
    }
  });

  test("is exported, and the restored table amends and returns alike", async () => {
    const { server, table, dm, mira, hit, position, amendTo } = await afterABlow();
    await dm.send(hit);
    await dm.send(amendTo(50));
    const { text } = await libraryOf(server, table).download("export");
    const elsewhere = await launch();
    const restored = await transfer(elsewhere, "/api/restorations", HOST_KEY, text);
    const copy = await Table.find(elsewhere, restored.body.tableId);
    expect(await everythingAt(elsewhere, copy)).toEqual(await everythingAt(server, table));

    await copy.send(amendTo(10));
    expect((await copy.combatant(mira)).currentHp).toBe(9_989);
    await copy.send({ type: "ReturnTo", position });
    expect((await copy.combatant(mira)).currentHp).toBe(9_900);
  });

  test("sent twice with one id applies once", async () => {
    const { table, dm, ogre, amendTo, commits } = await afterABlow();
    const before = (await commits()).length;
    // A move adds to what its target took, so a second would show.
    const move = { ...amendTo(100), toId: ogre };
    dm.post(move, "twice");
    dm.post(move, "twice");
    const answers = () => dm.messages.filter(({ id }) => id === "twice").map(({ type }) => type);
    await expect.poll(answers).toEqual(["ack", "ack"]);
    expect((await table.combatant(ogre)).currentHp).toBe(8_542);
    expect(await commits()).toHaveLength(before + 1);
  });

  test("pipelined right behind its damage finds it, and keeps its place in line", async () => {
    const { dm, hit, position, amendTo, hpLost } = await afterABlow();
    const commands = [{ ...hit, amount: 40 }, { ...amendTo(20), position: position + 1 }, hit];
    const ids = commands.map((command) => dm.post(command));
    await dm.answer(ids.at(-1)!);
    expect(
      dm
        .all("ack")
        .slice(-3)
        .map(({ id }) => id),
    ).toEqual(ids);
    expect(await hpLost()).toBe(121);
  });

  test("made after the fight is in its recap until it is undone", async () => {
    const { dm, amendTo, call } = await afterABlow();
    await dm.send({ type: "EndCombat" });
    const [{ first }] = (await call("GET", "fights")).body.fights;
    async function expectBlow(amount: number): Promise<void> {
      const { markdown } = (await call("GET", `fights/${first}/recap`)).body;
      expect(markdown).toContain(`| Ogre | Foe | ${amount} | 0 |`);
      expect(markdown).toContain(`| Mira | Party | 0 | ${amount} |`);
    }
    await dm.send(amendTo(50));
    await expectBlow(50);
    await dm.send({ type: "Undo" });
    await expectBlow(100);
  });
});

test("a preview changes nothing, and its guard refuses a game that has moved on", async () => {
  const { table, dm, hit, position, amendTo, call, commits, hpLost } = await afterABlow();
  const everything = async () => [await table.view(), await commits(), dm.all("update").length];
  const before = await everything();
  const back = await call("POST", "previews", { type: "ReturnTo", position: position - 1 });
  expect(back.body.combatants).toMatchObject([{ after: { hitPoints: { current: 10_000 } } }]);
  const { combatants, afterStepId } = (await call("POST", "previews", amendTo(50))).body;
  expect(combatants).toMatchObject([
    { before: { hitPoints: { current: 9_900 } }, after: { hitPoints: { current: 9_950 } } },
  ]);
  expect(await everything()).toEqual(before);
  expect(afterStepId).toBe(dm.view.undoStepId);

  await dm.send(hit);
  const late = await dm.answer(dm.post({ ...amendTo(50), afterStepId }));
  expect(late).toMatchObject({ code: "conflict" });
  expect(await hpLost()).toBe(101);
});

test("a return goes back further than Undo can, and one Undo brings it all back", async () => {
  const { table, dm, ogre, position, hitOften, call } = await afterABlow();
  const then = await table.view();
  await hitOften(550);
  await dm.send({ type: "EndCombat" });
  await dm.send({ type: "RemoveCombatant", combatantId: ogre });
  const now = await table.view();

  await dm.send({ type: "ReturnTo", position });
  expect(withoutUndo(dm.view)).toEqual(withoutUndo(then));
  expect((await call("GET", "fights")).body).toMatchObject({
    commits: position + 553,
    fights: [{ isRunning: false }, { isRunning: true, resumedFrom: position - 1 }],
  });
  await dm.send({ type: "Undo" });
  expect(withoutUndo(dm.view)).toEqual(withoutUndo(now));
});

test("a player is told of both, but of no position and nothing to amend", async () => {
  const { dm, mira, hit, position, amendTo, seat, join, call } = await afterABlow();
  const { token } = await seat({ combatantId: mira });
  const player = await join(token);
  await dm.send(hit);
  await dm.send(amendTo(50));
  await dm.send({ type: "ReturnTo", position: position - 1 });
  await player.next(({ events }) => events?.some(({ type }) => type === "GameReturned"));

  const latecomer = await join(token);
  const frame = await call("GET", `timeline/${position}?as=players`);
  const told = JSON.stringify([player.messages, latecomer.messages, frame.body.log]);
  expect(told).toContain("Amended: Mira has 9949 of 10000 HP");
  for (const secret of ['"position"', '"amendable"']) {
    expect(JSON.stringify(dm.messages)).toContain(secret);
    expect(told).not.toContain(secret);
  }
  expect(frame.body).not.toHaveProperty("changes");
});
