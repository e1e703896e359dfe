// What released versions stored and said. These files never change: a later version may add keys
// and reword its sentences, and nothing else.
import { describe, expect, test } from "vitest";

import { HOST_KEY, type Server } from "../browser/harness/server";
import { http, launch } from "./harness/fight";
import { read, rows } from "./harness/golden";
import { transfer } from "./harness/library";
import { run } from "./harness/program";
import { Redis } from "./harness/redis";
import { Socket } from "./harness/socket";

const LINES_NOW_SECRET = 3;

// One table of the first release. The other golden tests open what tools/golden/ records.
describe.each(["format-1"])("%s", (format) => {
  const { tableId, tokens } = JSON.parse(read(format, "links.json"));

  async function serveItsRedis() {
    const redis = await Redis.launch();
    for (const command of rows(format, "redis.jsonl")) await redis.call(...command);
    return { redis, server: await launch(["--redis", redis.url]) };
  }

  async function expectItsViews(server: Server, id: string, tokenOf: Record<string, string>) {
    const wanted = rows(format, "views.jsonl").filter(({ who }) => who in tokenOf);
    expect(wanted.length).toBeGreaterThan(3);
    for (const { who, path, body } of wanted) {
      const answer = await http(server, "GET", `/api/tables/${id}${path}`, tokenOf[who]);
      expect(answer.body, `${path} as ${who}`).toMatchObject(body);
    }
  }

  test("its Redis opens from the snapshot, and its links still work or stay revoked", async () => {
    const { redis, server } = await serveItsRedis();
    await expectItsViews(server, tableId, tokens);
    expect(await server.api.listTables(HOST_KEY)).toMatchObject([{ tableId }]);
    await server.kill("SIGTERM");
    expect(run(["verify", "--redis", redis.url]).stdout).toContain("Every table is sound");
  });

  test("its log alone gives the same views", async () => {
    const { redis, server } = await serveItsRedis();
    expect(await redis.call("DEL", `rk:{${tableId}}:snapshots`)).toBe("1");
    await expectItsViews(server, tableId, tokens);
  });

  test("its export restores to the same views", async () => {
    const server = await launch();
    const file = read(format, "table.roundkeeper");
    const { body: keys } = await transfer(server, "/api/restorations", HOST_KEY, file);
    await expectItsViews(server, keys.tableId, {
      dm: keys.dmToken,
      spectator: keys.spectatorToken,
    });
  });

  test("its clients get the answers that they got then", async () => {
    const { server } = await serveItsRedis();
    const sockets: Record<string, Socket> = {};
    const heard = new Map<string, number>();
    for (const { who, sends, gets } of rows(format, "conversation.jsonl")) {
      const socket = (sockets[who] ??= await Socket.open(server, tableId));
      if (sends) {
        socket.ws.send(JSON.stringify(sends));
        continue;
      }
      const place = heard.get(who + gets.type) ?? 0;
      heard.set(who + gets.type, place + 1);
      await expect.poll(() => socket.all(gets.type).length).toBeGreaterThan(place);
      const got = socket.all(gets.type)[place];
      if (gets.type !== "welcome" || who === "dm") {
        expect(got).toMatchObject(gets);
        continue;
      }
      // A corrected leak: players' old lines no longer name those since hidden or disguised.
      const { log, ...welcome } = gets;
      expect(got).toMatchObject(welcome);
      expect(got.log.length).toBeLessThanOrEqual(log.length);
      expect(got.log.length).toBeGreaterThanOrEqual(log.length - LINES_NOW_SECRET);
    }
    for (const [who, socket] of Object.entries(sockets))
      expect(socket.all("update"), who).toHaveLength(heard.get(`${who}update`)!);
  });
});
