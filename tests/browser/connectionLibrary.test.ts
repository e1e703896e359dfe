import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import WebSocket from "ws";

import { RoundkeeperApi, TableConnection } from "../../clients/reference/connection";
import { Relay } from "./harness/relay";
import { Server } from "./harness/server";
import { Table } from "./harness/table";

let server: Server;
let relay: Relay;
let table: Table;
let mira: string;
const opened: TableConnection[] = [];

beforeAll(async () => {
  server = await Server.launch();
});
afterAll(() => server.dispose());

beforeEach(async () => {
  relay = await Relay.before(server);
  table = await Table.create(server);
  mira = await table.add({ name: "Mira", side: "party", maxHp: 30 });
});

afterEach(() => {
  for (const connection of opened.splice(0)) connection.close();
  relay.close();
});

function connect(token = table.keys.dmToken, timing = {}) {
  const options = { baseUrl: relay.url, tableId: table.id, token, WebSocket, timing };
  opened.push(new TableConnection(options));
  return opened.at(-1)!;
}

const until = (connection, status) => expect.poll(() => connection.state.status).toBe(status);
const damage = (amount) => ({ type: "ApplyDamage", combatantId: mira, amount }) as const;
const hpOnServer = async () => (await table.combatant(mira)).currentHp;

test("commands sent before the welcome apply in order, and patch the view truly", async () => {
  const connection = connect();
  const heard = [];
  connection.onEvent((event) => heard.push(event.type));

  const [, , added] = await Promise.all([
    connection.send({ type: "SetCurrentHp", combatantId: mira, value: 10 }),
    connection.send(damage(3)),
    connection.send({ type: "AddCombatant", creatureId: "srd52-wolf", count: 2 }),
  ]);

  expect(added.combatantIds).toHaveLength(2);
  expect(connection.state.view.combatants[mira].currentHp).toBe(7);
  expect(connection.state.view).toEqual(await table.view());
  expect(heard).toContain("DamageApplied");
});

test("a command whose ack was lost is sent again and applied once", async () => {
  const connection = connect();
  await until(connection, "live");
  relay.loseReplies();

  const sent = connection.send(damage(7));
  await expect.poll(hpOnServer).toBe(23);
  expect(connection.unansweredCount).toBe(1);
  relay.cut();
  await sent;

  expect(await hpOnServer()).toBe(23);
  expect(connection.state.view.combatants[mira].currentHp).toBe(23);
});

test("it is applied once even when the server was killed in between", async () => {
  const connection = connect();
  await until(connection, "live");
  relay.loseReplies();

  const sent = connection.send(damage(7));
  await expect.poll(hpOnServer).toBe(23);
  await server.kill();
  await server.start();
  await sent;

  expect(await hpOnServer()).toBe(23);
});

test("the heartbeat finds a socket that has gone silent, and catches up on a new one", async () => {
  const connection = connect(table.keys.spectatorToken, { pingAfterMs: 100, answerWithinMs: 1000 });
  await until(connection, "live");

  relay.loseReplies();
  await table.send(damage(4));

  await expect.poll(() => connection.state.view.combatants[mira].currentHp).toBe(26);
  expect(relay.connectionCount).toBeGreaterThan(1);
});

test("a rejection carries the server's code and words, and the connection lives on", async () => {
  const connection = connect();

  await expect(connection.send(damage(0))).rejects.toMatchObject({
    code: "invalid_argument",
    message: expect.stringContaining("amount"),
  });
  await connection.send(damage(1));

  expect(await hpOnServer()).toBe(29);
});

test("a command too large for the server is refused rather than left waiting", async () => {
  const notes = { type: "SetNotes", combatantId: mira, text: "é".repeat(40_000) } as const;

  await expect(connect().send(notes)).rejects.toMatchObject({ code: "limit_exceeded" });
});

test("a bad token is final, and fails the commands that were waiting", async () => {
  const connection = connect("not-a-token");

  await expect(connection.send(damage(1))).rejects.toMatchObject({ code: "unreachable" });

  expect(connection.state).toMatchObject({ status: "closed", closure: { code: 4401 } });
  await expect(connection.send(damage(1))).rejects.toThrow("closed");
});

test("HTTP calls tell a refusal from a server that isn't there", async () => {
  const api = new RoundkeeperApi(relay.url);
  await expect(api.listTables("wrong")).rejects.toMatchObject({ code: "unauthorized" });
  await expect(api.listTables("clé ✓")).rejects.toMatchObject({ code: "unauthorized" });

  relay.close();

  await expect(api.serverInfo()).rejects.toMatchObject({ code: "unreachable" });
});
