// Tables that a release stored open as they were, and play goes on at them.
import { describe, expect, test } from "vitest";

import type { Server } from "../browser/harness/server";
import { http, launch } from "./harness/fight";
import { FORMATS, pathOf, read, redisWith, rows } from "./harness/golden";
import { replay } from "./harness/goldenReplay";
import { fightWithLibrary } from "./harness/library";
import { run } from "./harness/program";
import { Redis } from "./harness/redis";

describe.each(FORMATS)("%s", (format) => {
  const links = JSON.parse(read(format, "stored/links.json"));
  const keys = rows(format, "stored/redis.jsonl.gz");
  const views = rows(format, "stored/views.jsonl");

  async function restoredBackup(): Promise<Redis> {
    const redis = await Redis.launch();
    const restore = run(["restore", pathOf(format, "stored/backup"), "--redis", redis.url]);
    expect(restore.status, restore.stdout + restore.stderr).toBe(0);
    return redis;
  }

  async function expectPicture(server: Server, table: string, { pictureId }: any) {
    const { tableId, tokens } = links[table];
    const scene = rows(format, `commands/${table}.jsonl`);
    const { picture } = scene.find(({ sends }) => sends.pictureId === pictureId);
    const response = await fetch(`${server.loopback}/api/tables/${tableId}/pictures/${pictureId}`, {
      headers: { Authorization: `Bearer ${tokens.dm}` },
    });
    expect(Buffer.from(await response.arrayBuffer()).toString("base64")).toBe(picture);
  }

  async function expectViews(server: Server, wanted: any[]) {
    expect(wanted.length).toBeGreaterThan(20);
    for (const { table, who, path, body } of wanted) {
      const { tableId, tokens } = links[table];
      const answer = await http(server, "GET", `/api/tables/${tableId}${path}`, tokens[who]);
      expect(answer.body, `${table}${path} as ${who}`).toMatchObject(body);
      if (body.view?.screen?.pictureId) await expectPicture(server, table, body.view.screen);
    }
  }

  describe.each([
    ["its snapshots and keyframes", () => redisWith(keys), views],
    ["its logs alone", () => redisWith(keys.filter(([, key]) => !/snapshots$/.test(key))), views],
    ["its backup", restoredBackup, views.filter(({ table }) => table !== "long")],
  ])("from %s", (_, open, wanted) => {
    test("every table looks as it did, through its old links", async () => {
      const redis = await open();
      expect(run(["verify", "--redis", redis.url]).stdout).toContain("Every table is sound");
      await expectViews(await launch(["--redis", redis.url]), wanted);
    });

    test("the paused fight is undone, redone, answered and played on, and reopens", async () => {
      const redis = await open();
      const server = await launch(["--redis", redis.url]);
      const paused = links["paused-fight"];
      const view = await replay(server, paused, format, "stored/play-on.jsonl");
      const combatants = view.order.map((id: string) => view.combatants[id]);
      expect(combatants.flatMap((each: any) => each.prompts)).toEqual([]);
      const effects = combatants.flatMap((each: any) => each.effects);
      expect(effects.filter((each: any) => !each.condition)).toMatchObject([
        { name: "Bless", roundsLeft: 6 },
      ]);

      await server.kill("SIGTERM");
      expect(run(["verify", "--redis", redis.url]).stdout).toContain("Every table is sound");
      await redis.call("DEL", `rk:{${paused.tableId}}:snapshots`);
      await server.start();
      const reopened = await http(server, "GET", `/api/tables/${paused.tableId}`, paused.tokens.dm);
      expect(reopened.body.view).toEqual(view);
    });
  });

  test("its library file imports to the same creatures", async () => {
    const { library } = await fightWithLibrary();
    const file = read(format, "stored/library.json");
    expect((await library.take(file)).problems).toEqual([]);
    // One that was made in the editor gets a new id.
    const wanted = JSON.parse(file).creatures.map(({ id, ...creature }: any) =>
      id.startsWith("own-") ? creature : { id, ...creature },
    );
    expect((await library.download("library")).body.creatures).toMatchObject(wanted);
  });
});
