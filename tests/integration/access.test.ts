import { expect, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { campaign } from "./harness/campaign";
import { fight, http, launch } from "./harness/fight";
import { Redis } from "./harness/redis";
import { Socket } from "./harness/socket";

test("revoking a seat closes all its sockets at once, and undo doesn't bring it back", async () => {
  const { server, table, dm, join, mira, seat: takeSeat } = await fight();
  const seat = await takeSeat({ combatantId: mira });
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

test("replacing the DM's link shuts out the old one, and hands over the new", async () => {
  const { server, table, dm, join, hit } = await fight();
  const refusal = await dm.answer(dm.post({ type: "RotateLink", link: "dm" }));
  expect(refusal).toMatchObject({
    code: "forbidden",
    message: expect.stringContaining("links/dm"),
  });

  const path = `/api/tables/${table.id}/links/dm`;
  const { body: keys } = await http(server, "POST", path, table.keys.dmToken);
  expect(await dm.closed).toBe(4401);
  expect(keys.spectatorToken).toBe(table.keys.spectatorToken);
  await (await join(keys.dmToken)).send(hit);
});

test("only the server's own pages and those that the operator names may call it", async () => {
  const friend = "https://overlay.example";
  const { server, table, hit, hpLost } = await fight(["--allow-origin", friend]);
  const path = `/api/tables/${table.id}/commands`;
  const hitFrom = async (Origin: string) =>
    (await http(server, "POST", path, table.keys.dmToken, { id: Origin, command: hit }, { Origin }))
      .status;
  for (const origin of [server.origin, server.loopback, friend]) {
    expect(await hitFrom(origin)).toBe(200);
    await Socket.open(server, table.id, { origin });
  }
  for (const origin of ["https://stranger.example", `${friend}.stranger.example`, "null"]) {
    expect(await hitFrom(origin)).toBe(403);
    await expect(Socket.open(server, table.id, { origin })).rejects.toThrow("403");
  }
  expect(await hpLost()).toBe(3);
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
  const { server, table, dm } = await campaign(["--redis", redis.url]);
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
