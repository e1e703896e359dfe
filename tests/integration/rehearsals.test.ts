import { expect, test } from "vitest";

import { addFifthLevelParty } from "../browser/dm/fifthLevelParty";
import { Table } from "../browser/harness/table";
import { http, launch } from "./harness/fight";
import { libraryOf } from "./harness/library";
import { bestiary, drake } from "./harness/monsters";
import { Socket } from "./harness/socket";

const OGRES = [{ creatureId: "srd52-ogre", count: 3 }];
const SHORT = { groups: OGRES, runs: 20, seed: 7 };
/** Every run takes all the rounds that it may. */
const LONG = { groups: [{ name: "Wall", count: 1, maxHp: 999_999 }], runs: 10_000 };
const CANCELLED = {
  status: 409,
  body: { code: "conflict", message: "That rehearsal was cancelled" },
};

async function tableWithParty() {
  const server = await launch();
  const table = await Table.create(server);
  const ids = await addFifthLevelParty(table);
  const library = libraryOf(server, table);
  const rehearse = (request: object) => library.call("POST", "rehearsals", request);
  const cancel = () => library.call("DELETE", "rehearsals");

  /** A table may have four at once, so the refusal of a fifth shows that they have all begun. */
  async function startLongOnes() {
    const all = Array.from({ length: 5 }, () => rehearse(LONG));
    const [refused, answer] = await Promise.race(
      all.map(async (each, index) => [index, await each] as const),
    );
    expect(answer).toMatchObject({ status: 429, body: { code: "rate_limited" } });
    return all.filter((_, index) => index !== refused);
  }

  return { server, table, ids, library, rehearse, cancel, startLongOnes };
}

test("the same seed gives the same reply, and the table's log doesn't grow", async () => {
  const { server, table, library, rehearse } = await tableWithParty();
  const readTable = async () => ({
    log: await library.call("GET", "events"),
    view: await server.api.tableView(table.keys.dmToken, table.id),
  });
  const before = await readTable();
  expect(JSON.stringify(before.log.body)).toContain("Ysolde");

  const first = await rehearse(SHORT);
  expect(first).toMatchObject({ status: 200, body: { runs: 20, seed: 7 } });
  expect(await rehearse(SHORT)).toEqual(first);
  expect((await rehearse({ ...SHORT, seed: 8 })).body.members).not.toEqual(first.body.members);
  expect(await readTable()).toEqual(before);
});

test("a prepared encounter is rehearsed as its groups are, with present HP", async () => {
  const { table, ids, rehearse } = await tableWithParty();
  await table.send({ type: "SaveEncounter", name: "Toll", groups: OGRES });
  await table.send({ type: "ApplyDamage", combatantId: ids.Brann, amount: 12 });
  const [encounterId] = Object.keys((await table.view()).encounters!);

  const { body } = await rehearse({ ...SHORT, groups: undefined, encounterId });
  expect(body.members).toContainEqual(
    expect.objectContaining({ name: "Brann", hp: 42, maxHp: 54 }),
  );
  expect(body).toEqual((await rehearse(SHORT)).body);
  expect((await rehearse({ encounterId: "gone" })).status).toBe(404);
  expect((await rehearse({ ...SHORT, encounterId })).status).toBe(400);
});

test("a creature from the table's own library fights with its own actions", async () => {
  const { library, rehearse } = await tableWithParty();
  const [{ id }] = (await library.take(bestiary(drake()))).creatures;

  const { body } = await rehearse({ ...SHORT, groups: [{ creatureId: id, count: 2 }] });
  expect(JSON.stringify(body.bad.lines)).toMatch(/Quillmire Drake \d uses Bog Breath/);
  expect(body.unmodelled).toContainEqual({ name: "Quillmire Drake", feature: "Slither" });
});

test("players and spectators can neither rehearse nor cancel", async () => {
  const { server, table } = await tableWithParty();
  const root = `/api/tables/${table.id}`;
  const seat = await http(server, "POST", `${root}/seats`, table.keys.inviteToken, { name: "Sam" });
  for (const token of [seat.body.token, table.keys.spectatorToken]) {
    expect((await http(server, "POST", `${root}/rehearsals`, token, SHORT)).status).toBe(403);
    expect((await http(server, "DELETE", `${root}/rehearsals`, token)).status).toBe(403);
  }
});

test("runs past the limit are refused, with the limit", async () => {
  const { rehearse } = await tableWithParty();
  for (const runs of [0, 10_001]) {
    expect(await rehearse({ ...SHORT, runs })).toMatchObject({
      status: 400,
      body: { field: "runs", message: expect.stringContaining("from 1 to 10000") },
    });
  }
});

test("a rehearsal that replaces the earlier ones cancels them, and is answered", async () => {
  const { rehearse, startLongOnes } = await tableWithParty();
  const earlier = await startLongOnes();

  expect((await rehearse({ ...SHORT, replaces: true })).body.runs).toBe(20);
  expect(await Promise.all(earlier)).toMatchObject(Array(4).fill(CANCELLED));
});

test("a command is answered while long rehearsals run, until DELETE cancels them", async () => {
  const { server, table, ids, rehearse, cancel, startLongOnes } = await tableWithParty();
  const dm = await Socket.join(server, table.id, table.keys.dmToken);
  const answered: string[] = [];
  const running = await startLongOnes();
  for (const each of running) void each.then(() => answered.push("rehearsal"));

  await dm.send({ type: "ApplyDamage", combatantId: ids.Brann, amount: 4 });
  answered.push("command");
  expect((await cancel()).status).toBe(204);

  expect(await Promise.all(running)).toMatchObject(Array(4).fill(CANCELLED));
  expect(answered).toEqual(["command", ...Array(4).fill("rehearsal")]);
  expect((await table.combatant(ids.Brann)).currentHp).toBe(50);
  expect((await rehearse(SHORT)).status).toBe(200);
});
