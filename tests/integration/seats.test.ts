import { expect, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { fight, http } from "./harness/fight";
import { transfer } from "./harness/library";

test("a request for a seat that is sent again gets the same seat, and its id stays out of the log", async () => {
  const { server, table } = await fight();
  const ask = (id: string) =>
    http(server, "POST", `/api/tables/${table.id}/seats`, table.keys.inviteToken, {
      name: "Robin",
      id,
    });
  const first = await ask("0123456789abcdef");
  expect((await ask("0123456789abcdef")).body).toEqual(first.body);
  expect((await ask("0123456789abcdeg")).body.seatId).not.toBe(first.body.seatId);
  expect((await ask("short")).body).toMatchObject({ code: "invalid_argument", field: "id" });

  const get = (path: string) =>
    http(server, "GET", `/api/tables/${table.id}/${path}`, table.keys.dmToken);
  expect((await get(`seats/${first.body.seatId}`)).body).toEqual(first.body);
  expect(JSON.stringify((await get("events")).body)).not.toContain("0123456789abcdef");
});

test("each restored copy of a table has a name of its own", async () => {
  const { server, table } = await fight();
  const { name } = await table.view();
  const headers = { Authorization: `Bearer ${HOST_KEY}` };
  const url = `http://127.0.0.1:${server.port}/api/tables/${table.id}/export`;
  const file = await (await fetch(url, { headers })).text();
  for (let copy = 0; copy < 2; copy++) await transfer(server, "/api/restorations", HOST_KEY, file);
  const names = (await server.api.listTables(HOST_KEY)).map((each) => each.name);
  expect(names.sort()).toEqual([name, `${name} (restored 2)`, `${name} (restored)`]);
});

test("a library creature that changed meanwhile isn't overwritten", async () => {
  const { server, table } = await fight();
  const path = `/api/tables/${table.id}/creatures`;
  const ogre = (await http(server, "GET", "/api/creatures/srd52-ogre")).body;
  const { id } = (await http(server, "POST", path, table.keys.dmToken, { creature: ogre })).body;
  const url = `http://127.0.0.1:${server.port}${path}/${id}`;
  const headers = { Authorization: `Bearer ${table.keys.dmToken}` };
  const tag = (await fetch(url, { headers })).headers.get("ETag")!;
  const save = (hp: number) =>
    fetch(url, {
      method: "PUT",
      headers: { ...headers, "If-Match": tag },
      body: JSON.stringify({ creature: { ...ogre, hp } }),
    });
  expect((await save(70)).status).toBe(200);
  expect((await save(80)).status).toBe(409);
});
