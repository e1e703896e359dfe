// Runs deploy/nginx.conf in front of two nodes.
import { expect, onTestFinished, test } from "vitest";

import { TableConnection } from "../../clients/reference/connection";
import { HOST_KEY } from "../browser/harness/server";
import { fight, launch } from "./harness/fight";
import { bestiary, drake } from "./harness/monsters";
import { nginxFor } from "./harness/nginx";
import { Redis } from "./harness/redis";

const MEBIBYTE = 2 ** 20;

async function fightBehindProxy() {
  const flags = ["--redis", (await Redis.launch()).url, "--trusted-proxy", "127.0.0.1"];
  const setting = await fight(flags);
  const nodes = [setting.server, await launch(flags)];
  return { ...setting, nodes, proxy: await nginxFor(nodes) };
}

const post = (token: string, headers = {}) => ({
  method: "POST",
  headers: { Authorization: `Bearer ${token}`, ...headers },
});

test("a table keeps to one node over wss://, and plays on when that node is killed", async () => {
  const { nodes, proxy, table, mira, hit } = await fightBehindProxy();
  const nodeFor = async (tableId: string, route = "") =>
    (await proxy.call(`/api/tables/${tableId}${route}`)).nodes;
  const spread = await Promise.all(Array.from({ length: 40 }, (_, id) => nodeFor(`t${id}`)));
  expect(new Set(spread).size).toBe(2);
  const home = await nodeFor(table.id);
  for (const route of ["/socket", "/links", "/fights", "/events", "/timeline/1"])
    expect(await nodeFor(table.id, route)).toBe(home);

  const { baseUrl, WebSocket } = proxy;
  const [dm, screen] = [table.keys.dmToken, table.keys.spectatorToken].map((token) => {
    const timing = { answerWithinMs: 60_000 };
    const connection = new TableConnection({
      baseUrl,
      tableId: table.id,
      token,
      WebSocket,
      timing,
    });
    onTestFinished(() => connection.close());
    return connection;
  });
  const hpOnScreen = () => screen.state.view?.combatants[mira].currentHp;
  await dm.send(hit as any);
  await expect.poll(hpOnScreen).toBe(9_999);

  const hits = Array.from({ length: 20 }, () => dm.send(hit as any));
  await nodes.find(({ port }) => home.endsWith(`:${port}`))!.kill();
  const command = JSON.stringify({ id: "over-https", command: hit });
  const reply = await proxy.call(
    `/api/tables/${table.id}/commands`,
    post(table.keys.dmToken),
    command,
  );
  expect(reply.body).toEqual({ type: "ack", id: "over-https" });
  await Promise.all([...hits, dm.send(hit as any)]);
  await expect.poll(hpOnScreen).toBe(9_999 - 22);
  expect([dm.state.welcomes, screen.state.welcomes]).toEqual([2, 2]);
});

test("uploads pass through, and it is a node that limits them", async () => {
  const { proxy, table } = await fightBehindProxy();
  const file = bestiary(drake()).padEnd(2 * MEBIBYTE);
  const imported = await proxy.call(
    `/api/tables/${table.id}/imports`,
    post(table.keys.dmToken),
    file,
  );
  expect(imported.body.creatures).toMatchObject([{ status: "added" }]);

  const announce = (token: string, bytes: number) =>
    proxy.call("/api/restorations", post(token, { "Content-Length": bytes }));
  expect((await announce("wrong", 256 * MEBIBYTE)).body.code).toBe("unauthorized");
  expect((await announce(HOST_KEY, 256 * MEBIBYTE + 1)).body.message).toContain("at most 256 MiB");
});
