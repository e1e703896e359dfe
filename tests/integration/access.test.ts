import { expect, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { fight, http, launch } from "./harness/fight";
import { Redis } from "./harness/redis";
import { Socket } from "./harness/socket";

test("revoking a seat closes all its sockets at once, and undo doesn't bring it back", async () => {
  const { server, table, dm, join, mira } = await fight();
  const seats = `/api/tables/${table.id}/seats`;
  const { body: seat } = await http(server, "POST", seats, table.keys.inviteToken, {
    name: "Robin",
    combatantId: mira,
  });
  const phones = [await join(seat.token), await join(seat.token)];
  await expect.poll(() => dm.all("presence").at(-1).seatIds).toEqual([seat.seatId]);

  await dm.send({ type: "RevokeSeat", seatId: seat.seatId });
  for (const phone of phones) expect(await phone.closed).toBe(4401);
  await dm.send({ type: "Undo" });
  expect(await (await Socket.hello(server, table.id, seat.token)).closed).toBe(4401);
});

test("a replaced link stops working, and the host can fetch the new one", async () => {
  const { server, table, dm, join } = await fight();
  const screen = await join(table.keys.spectatorToken);
  await dm.send({ type: "RotateLink", link: "spectator" });
  expect(await screen.closed).toBe(4401);
  const { keys } = await Table.find(server, table.id);
  expect(keys.dmToken).toBe(table.keys.dmToken);
  expect((await join(keys.spectatorToken)).view.name).toBe("Friday game");
});

test("each route takes only its own roles, and no token reaches the log", async () => {
  const { server, table } = await fight(["--verbose"]);
  const path = `/api/tables/${table.id}`;
  const { dmToken, spectatorToken, inviteToken } = table.keys;
  const seat = (await http(server, "POST", `${path}/seats`, inviteToken, { name: "Robin" })).body;
  const stranger = (await Table.create(server)).keys.dmToken;
  const forged = spectatorToken.replace(/^s/, "d");
  const tokens = [
    HOST_KEY,
    dmToken,
    seat.token,
    spectatorToken,
    inviteToken,
    stranger,
    forged,
    undefined,
  ];
  const routes: [string, string, unknown, number[]][] = [
    ["GET", "/api/tables", undefined, [200, 401, 401, 401, 401]],
    ["POST", "/api/tables", { name: "x" }, [201, 401, 401, 401, 401]],
    ["PATCH", path, { name: "x" }, [204, 401, 401, 401, 401]],
    ["GET", path, undefined, [401, 200, 200, 200, 403]],
    ["GET", `${path}/links`, undefined, [200, 200, 403, 403, 403]],
    ["GET", `${path}/invitation`, undefined, [401, 403, 403, 403, 200]],
    ["POST", `${path}/seats`, { name: "x" }, [401, 403, 403, 403, 201]],
    ["POST", `${path}/screens`, { code: "x" }, [401, 404, 403, 403, 403]],
    [
      "POST",
      `${path}/commands`,
      { id: "c", command: { type: "EndCombat" } },
      [401, 200, 403, 403, 403],
    ],
    ["DELETE", "/api/tables/none", undefined, [204, 401, 401, 401, 401]],
  ];
  for (const [method, route, body, wanted] of routes) {
    const statuses = [];
    for (const token of tokens)
      statuses.push((await http(server, method, route, token, body)).status);
    expect(statuses, `${method} ${route}`).toEqual([...wanted, 401, 401, 401]);
  }
  expect(await (await Socket.hello(server, table.id, inviteToken)).closed).toBe(4401);
  for (const token of [dmToken, seat.token, inviteToken])
    expect(server.output).not.toContain(token);
});

test("a bad token and an unknown table look alike", async () => {
  const { server, table } = await fight();
  const unknown = await http(server, "GET", "/api/tables/nothing", table.keys.dmToken);
  expect(unknown.status).toBe(401);
  expect(await http(server, "GET", `/api/tables/${table.id}`, "wrong")).toEqual(unknown);
});

test("under --open anyone creates a table, but only the host lists them", async () => {
  const server = await launch(["--open"]);
  expect((await http(server, "POST", "/api/tables", undefined, { name: "Mine" })).status).toBe(201);
  expect((await http(server, "GET", "/api/tables")).status).toBe(401);
});

test("deleting a table closes its sockets and leaves none of its keys", async () => {
  const redis = await Redis.launch();
  const { server, table, dm } = await fight(["--redis", redis.url]);
  await http(server, "DELETE", `/api/tables/${table.id}`, HOST_KEY);
  expect(await dm.closed).toBe(4401);
  expect((await http(server, "GET", "/api/tables", HOST_KEY)).body).toEqual({ tables: [] });
  await server.kill("SIGTERM");
  expect(await redis.call("KEYS", `*${table.id}*`)).toBe("");
});

test("a screen's code pairs once, and only that screen collects the table", async () => {
  const { server, table } = await fight();
  const { body: pairing } = await http(server, "POST", "/api/pairings");
  const poll = (token: string) => http(server, "GET", "/api/pairings/current", token);
  const pair = () =>
    http(server, "POST", `/api/tables/${table.id}/screens`, table.keys.dmToken, {
      code: pairing.code.toLowerCase().replace(/^.../, "$& "),
    });
  expect((await poll(pairing.token)).body).toEqual({});
  expect((await pair()).status).toBe(204);
  expect((await pair()).status).toBe(404);
  expect((await poll(pairing.code)).status).toBe(401);
  expect((await poll(pairing.token)).body).toEqual({
    tableId: table.id,
    token: table.keys.spectatorToken,
  });
});
