import { once } from "node:events";
import { connect } from "node:net";

import { expect, onTestFinished, test } from "vitest";

import { HOST_KEY, type Server } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { fight, http, launch } from "./harness/fight";
import { Redis } from "./harness/redis";
import { Socket } from "./harness/socket";

const LIMITED = { limitsRates: true };

/** Calls until one is refused with 429. Returns how many came before it, and its message. */
async function untilLimited(call: (count: number) => Promise<{ status: number; body: any }>) {
  for (let count = 0; count < 1_000; count++) {
    const { status, body } = await call(count);
    if (status === 429) return { count, message: body.message };
  }
  throw new Error("Nothing was limited");
}

function bareConnection(server: Server) {
  const connection = connect(server.port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void connection.destroy());
  return connection;
}

test("a flood of commands is refused, while the DM and other tables play on", async () => {
  const { server, dm, hit, join, seat, mira, hpLost } = await fight([], LIMITED);
  const flooder = await join((await seat({ combatantId: mira })).token);
  const idle = { type: "EndTurn", combatantId: mira };
  const ids: string[] = [];
  while (flooder.all("reject").length === 0 && ids.length < 50_000) {
    ids.push(...Array.from({ length: 1_000 }, () => flooder.post(idle)));
    await flooder.answer(ids.at(-1)!);
  }
  expect(flooder.all("reject")[0].code).toBe("rate_limited");
  expect(flooder.all("ack").length).toBeGreaterThanOrEqual(2_000);
  await dm.send(hit);
  expect(await hpLost()).toBe(1);
  expect(await (await Table.create(server)).add({ name: "Orc" })).toBeTruthy();
});

test("a convention behind one router joins, reloads and plays with no refusal", async () => {
  const server = await launch([], LIMITED);
  for (let count = 0; count < 8; count++) {
    const { id, keys } = await Table.create(server);
    for (let seats = 0; seats < 8; seats++) {
      const path = `/api/tables/${id}/seats`;
      const { token } = (await http(server, "POST", path, keys.inviteToken, { name: "Kim" })).body;
      for (let loads = 0; loads < 3; loads++) {
        expect((await fetch(`${server.loopback}/join/${id}`)).status).toBe(200);
        await (await Socket.join(server, id, token)).send({ type: "RollDice", expression: "d20" });
      }
    }
  }
});

test("bad tokens are limited, and a good one from the same address still works", async () => {
  const { server, table, join } = await fight([], LIMITED);
  const guess = () => http(server, "GET", `/api/tables/${table.id}`, "wrong");
  const { count, message } = await untilLimited(guess);
  expect(count).toBeGreaterThanOrEqual(100);
  expect(message).toBe("Too many links that don't work. Wait a moment");
  const closeCode = async () => (await Socket.hello(server, table.id, "wrong")).closed;
  await expect.poll(closeCode).toBe(4429);
  expect((await join()).view.name).toBe("Friday game");
});

test("guesses at the host key and at screen codes are limited, and so are joins", async () => {
  const { server, table } = await fight([], LIMITED);
  const root = `/api/tables/${table.id}`;
  const { dmToken, inviteToken } = table.keys;
  const limits = [
    ["wrong host keys", 20, () => http(server, "GET", "/api/tables", "wrong")],
    ["screen codes", 30, () => http(server, "POST", `${root}/screens`, dmToken, { code: "ABC" })],
    ["joins", 300, () => http(server, "POST", `${root}/seats`, inviteToken, { name: "Kim" })],
  ] as const;
  for (const [what, burst, call] of limits) {
    const { count, message } = await untilLimited(call);
    expect(count, what).toBeGreaterThanOrEqual(burst);
    expect(message).toBe(`Too many ${what}. Wait a moment`);
  }
  expect(Object.keys((await table.view()).seats)).toHaveLength(64);
});

test.each([
  { flags: [], statusForAnother: 429 },
  { flags: ["--trusted-proxy", "127.0.0.0/8"], statusForAnother: 201 },
])("a forwarded address counts only from a named proxy: $flags", async (proxy) => {
  const server = await launch(["--open", ...proxy.flags], LIMITED);
  const createFor = (address: string) =>
    http(server, "POST", "/api/tables", undefined, { name: "x" }, { "X-Forwarded-For": address });
  const { message } = await untilLimited((count) => createFor(`198.51.100.${count}, 192.0.2.1`));
  expect(message).toContain("new tables");
  expect((await createFor("192.0.2.2")).status).toBe(proxy.statusForAnother);
});

test("under --open a full server takes no more tables, except from its host", async () => {
  const redis = await Redis.launch();
  const server = await launch(["--open", "--redis", redis.url]);
  const create = (token?: string) => http(server, "POST", "/api/tables", token, { name: "x" });
  for (let count = 0; count < 20; count++)
    await Promise.all(Array.from({ length: 50 }, () => create()));
  expect((await create()).body).toMatchObject({ code: "limit_exceeded" });
  expect((await create(HOST_KEY)).status).toBe(201);
});

test("one link opens 64 sockets, and a full one keeps nobody else out", async () => {
  const { server, table, join, seat } = await fight();
  const { token } = await seat();
  await Promise.all(Array.from({ length: 64 }, () => join(token)));
  expect(await (await Socket.hello(server, table.id, token)).closed).toBe(1013);
  expect((await join()).view.name).toBe("Friday game");
});

test("an address past its share of connections is told so", async () => {
  const server = await launch([], LIMITED);
  const connections = Array.from({ length: 1_001 }, () => bareConnection(server));
  const [answer] = await Promise.race(connections.map((each) => once(each, "data")));
  expect(String(answer)).toMatch(/^HTTP\/1.1 429[^]*at most 1000 connections/);
});

test("a socket that says no hello and a request that trickles in are closed", async () => {
  const { server, table, dm, hit } = await fight();
  const mute = await Socket.open(server, table.id);
  const slow = bareConnection(server).resume();
  slow.write("GET /healthz HTTP/1.1\r\n");
  const trickle = setInterval(() => slow.write("X-Slow: yes\r\n"), 500);
  onTestFinished(() => clearInterval(trickle));
  await new Promise((closed) => slow.on("close", closed));
  expect(await mute.closed).toBe(1013);
  await dm.send(hit);
});
