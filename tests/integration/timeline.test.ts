import { describe, expect, test } from "vitest";

import { Table } from "../browser/harness/table";
import { http, launch } from "./harness/fight";
import { recordedTable } from "./harness/recordedTable";
import { Redis } from "./harness/redis";

/** Mira, a Vampire that passes for a Stranger, and an Assassin that is never revealed. */
async function ambush() {
  const recorded = await recordedTable();
  const { mira, play, add, damage } = recorded;
  await play({ type: "SetInitiative", combatantId: mira, value: 20 });
  const vampire = await add({ name: "Vampire", maxHp: 8_642, initiative: 10, hidden: true });
  await play({ type: "SetCoverName", combatantId: vampire, value: "Stranger" });
  await play({ type: "SetHidden", combatantId: vampire, hidden: false });
  const assassin = await add({ name: "Assassin", maxHp: 50, initiative: 5, hidden: true });
  await play({ type: "StartCombat" });
  await damage(vampire, 4_321);
  await play({ type: "SetNotes", combatantId: vampire, text: "Flees at dawn" });
  await play({ type: "NextTurn" });
  await damage(mira, 7);
  await play({ type: "NextTurn" });
  await damage(mira, 11);
  await play({ type: "NextTurn" });
  await damage(assassin, 50);
  await damage(vampire, 4_321);
  await play({ type: "Undo" });
  await play({ type: "Redo" });
  await play({ type: "EndCombat" });
  return { ...recorded, assassin };
}

function figuresOf({ recap }: any): unknown[][] {
  return recap.combatants.map((row: any) => [
    row.name,
    row.dealt.knownAmount,
    row.taken.knownAmount,
    row.fellInRound,
  ]);
}

describe("frames", () => {
  test("each is what the DM and the players saw live, and reading sends them nothing", async () => {
    const { dm, expectFramesAsSeen } = await ambush();
    const updates = dm.all("update").length;
    await expectFramesAsSeen();
    await dm.send({ type: "RollDice", expression: "1d4" });
    expect(dm.all("update")).toHaveLength(updates + 1);
  });

  test("they hold across keyframes, with those deleted, and after a restart", async () => {
    const redis = await Redis.launch();
    const recorded = await recordedTable(["--redis", redis.url]);
    const { server, table, hit, seen, play, add, damage, expectFramesAsSeen } = recorded;
    const lurker = await add({ name: "Lurker", maxHp: 9_999, hidden: true });
    await play({ type: "StartCombat" });
    while (!seen.has(1_010)) {
      await play(hit);
      await damage(lurker, 2);
      await play({ type: "Undo" });
      await play({ type: "NextTurn" });
    }
    const snapshots = `rk:{${table.id}}:snapshots`;
    const keyframes = async () => (await redis.call("HKEYS", snapshots)).split("\n");
    const edges = [1_010, 1_001, 1_000, 999, 750, 502, 501, 500, 499, 10];
    expect(await keyframes()).toEqual(expect.arrayContaining(["500", "1000"]));
    await expectFramesAsSeen(edges);

    await redis.call("DEL", snapshots);
    await expectFramesAsSeen(edges);
    await expect.poll(keyframes).toEqual(expect.arrayContaining(["500", "1000"]));

    const fights = await recorded.fights();
    await server.kill();
    await redis.call("DEL", snapshots);
    await server.start();
    expect(await recorded.fights()).toEqual(fights);
    await expectFramesAsSeen(edges);
  });

  test("the players' frames and recap hold no secret, even after a reveal", async () => {
    const { assassin, seen, play, get, recap } = await ambush();
    const positions = [...seen.keys()];
    await play({ type: "SetHidden", combatantId: assassin, hidden: false });

    async function everythingTold(as: string): Promise<string> {
      const frames = positions.map(async (at) => (await get(`timeline/${at}?as=${as}`)).body);
      return JSON.stringify([await Promise.all(frames), await recap(as)]);
    }
    const [toDm, toPlayers] = [await everythingTold("dm"), await everythingTold("players")];
    const figures = [/[: ]4321[,} "]/, /[: ]8642[,} "]/];
    for (const secret of ["Assassin", assassin, "Vampire", "Flees at dawn", ...figures]) {
      expect(toDm).toMatch(secret);
      expect(toPlayers).not.toMatch(secret);
    }
    expect(toPlayers).toContain("Stranger");
  });
});

describe("fights", () => {
  test("undoing an end reopens a fight, and undoing a start takes it off the list", async () => {
    const { seen, play, add, fights } = await recordedTable();
    await add({ name: "Rat", count: 2, maxHp: 1 });
    expect(await fights()).toEqual([]);
    await play({ type: "StartCombat" });
    const first = Math.max(...seen.keys());
    await play({ type: "EndCombat" });
    const ended = { name: "Rat 1 and 1 more", first, last: first + 1, isRunning: false };
    expect(await fights()).toMatchObject([ended]);
    await play({ type: "StartCombat" });
    expect(await fights()).toMatchObject([ended, { first: first + 2, isRunning: true }]);
    await play({ type: "Undo" });
    expect(await fights()).toMatchObject([ended]);
    await play({ type: "Undo" });
    expect(await fights()).toMatchObject([{ first, isRunning: true }]);
  });

  test("a recap gives each audience the figures that it was told", async () => {
    const { recap } = await ambush();
    const [asDm, asPlayers] = [await recap("dm"), await recap("players")];
    expect(figuresOf(asDm)).toEqual([
      ["Mira", 8_692, 18, undefined],
      ["Vampire", 7, 8_642, 2],
      ["Assassin", 11, 50, 2],
    ]);
    expect(asDm.markdown).toContain("| Vampire | Foe | 7 | 8642 | Round 2 |");
    expect(asPlayers.markdown.split("\n")).toEqual([
      expect.stringMatching(/^# Friday game.+the fight$/),
      ...["", "2 rounds.", ""],
      "| Combatant | Side | Damage dealt | Damage taken | Fell |",
      "|---|---|--:|--:|---|",
      "| Mira | Party | 2 hits | 18 |  |",
      "| Stranger | Foe | 7 | 2 hits | Round 2 |",
      "",
    ]);
  });

  test("a recap leaves out what was undone, and counts what was redone once", async () => {
    const { mira, play, add, damage, recap } = await recordedTable();
    await play({ type: "SetInitiative", combatantId: mira, value: 20 });
    const ogre = await add({ name: "Ogre", maxHp: 30, initiative: 1 });
    await play({ type: "StartCombat" });
    await damage(ogre, 10);
    await damage(ogre, 20);
    const expectOgre = async (taken: number, fellInRound?: number) =>
      expect(figuresOf(await recap("dm"))).toEqual([
        ["Mira", taken, 0, undefined],
        ["Ogre", 0, taken, fellInRound],
      ]);
    await expectOgre(30, 1);
    await play({ type: "Undo" });
    await expectOgre(10);
    await play({ type: "Undo" });
    await expectOgre(0);
    await play({ type: "Redo" });
    await expectOgre(10);
    await damage(ogre, 3);
    await expectOgre(13);
  });

  test("Markdown in a name stays text", async () => {
    const { play, add, recap } = await recordedTable();
    await add({ name: "a|b **c** [d](e) <img> `f` \\", maxHp: 5 });
    await play({ type: "StartCombat" });
    const escaped = "a\\|b \\*\\*c\\*\\* \\[d\\]\\(e\\) \\<img\\> \\`f\\` \\\\";
    const { markdown } = await recap("dm");
    expect(markdown).toContain(` ${escaped}\n\n1 round.`);
    expect(markdown).toContain(`\n| ${escaped} | Foe | 0 | 0 |  |\n`);
  });
});

describe("the routes", () => {
  test("raw events come in pages that join up to the whole log", async () => {
    const { seen, get } = await ambush();
    const { body: whole } = await get("events?limit=1000");
    const total = Math.max(...seen.keys());
    expect(whole.commits.map(({ position }: any) => position)).toEqual(
      Array.from({ length: total }, (_, index) => index + 1),
    );
    expect(whole.commits.flatMap(({ commit }: any) => commit.events)).toContainEqual(
      expect.objectContaining({ type: "DamageApplied", amount: 4_321 }),
    );

    const pages = [];
    for (let after = 0; after !== undefined; after = pages.at(-1).nextAfter) {
      pages.push((await get(`events?after=${after}&limit=7`)).body);
    }
    expect(pages).toHaveLength(Math.ceil(total / 7));
    expect(pages.flatMap((page) => page.commits)).toEqual(whole.commits);
    expect((await get(`events?after=${total}`)).body.commits).toEqual([]);
  });

  test("only this table's DM may call them", async () => {
    const { server, table, get, fights } = await ambush();
    const { inviteToken, spectatorToken, dmToken } = table.keys;
    const seat = await server.api.takeSeat(inviteToken, table.id, { name: "Sam" });
    const otherDm = (await Table.create(server)).keys.dmToken;
    const [{ first }] = await fights();
    const paths = ["fights", `fights/${first}/recap?as=players`, "timeline/1?as=players", "events"];
    const calls = [
      ...paths.map((path) => (token: string) => get(path, token)),
      (token: string) =>
        http(server, "POST", `/api/tables/${table.id}/difficulty`, token, { groups: [] }),
    ];
    for (const call of calls) {
      const tokens = [dmToken, seat.token, spectatorToken, inviteToken, otherDm, ""];
      const statuses = await Promise.all(tokens.map(async (token) => (await call(token)).status));
      expect(statuses).toEqual([200, 403, 403, 403, 401, 401]);
    }
  });

  test("a bad parameter is named", async () => {
    const { seen, get, fights } = await ambush();
    const total = Math.max(...seen.keys());
    const [{ first }] = await fights();
    const badPosition = `position must be a whole number from 1 to ${total}`;
    const refusals = [
      ...["0", "-1", "1.5", "x", total + 1, "9".repeat(30)].map((position) => [
        `timeline/${position}`,
        badPosition,
      ]),
      ["timeline/1?as=player", "as must be one of: dm, players"],
      [`fights/${first}/recap?as=`, "as must be one of: dm, players"],
      [`events?after=${total + 1}`, `after must be a whole number from 0 to ${total}`],
      ["events?limit=0", "limit must be a whole number from 1 to 1000"],
      ["events?limit=1001", "limit must be a whole number from 1 to 1000"],
    ];
    for (const [path, message] of refusals) {
      const body = { code: "invalid_argument", message, field: String(message).split(" ")[0] };
      expect(await get(path), path).toEqual({ status: 400, body });
    }
    expect(await get(`fights/${first + 1}/recap`)).toMatchObject({
      status: 404,
      body: { message: "No fight starts at that position" },
    });
  });

  test("the bestiary filters by CR, type and size, alone or together", async () => {
    const server = await launch();
    const search = (query: string) => http(server, "GET", `/api/creatures?${query}`);
    const { creatures } = (await search("")).body;
    const filters: [query: string, isWanted: (creature: any) => boolean][] = [
      ["cr=1/4", ({ cr }) => cr === "1/4"],
      ["maxCr=1/8", ({ cr }) => ["0", "1/8"].includes(cr)],
      ["minCr=1/2&maxCr=2", ({ cr }) => ["1/2", "1", "2"].includes(cr)],
      ["type=undead", ({ type }) => type.includes("Undead")],
      ["size=Small", ({ size }) => size.includes("Small")],
      [
        "minCr=17&type=Dragon&size=Huge",
        ({ cr, type, size }) => Number(cr) >= 17 && type === "Dragon" && size === "Huge",
      ],
    ];
    const namesOf = (found: any[]) => found.map(({ name }) => name);
    for (const [query, isWanted] of filters) {
      const wanted = namesOf(creatures.filter(isWanted));
      expect(wanted, query).not.toEqual([]);
      expect(namesOf((await search(query)).body.creatures), query).toEqual(wanted);
    }
    const redDragons = (await search("q=red%20dragon&cr=17")).body.creatures;
    expect(namesOf(redDragons)).toEqual(["Adult Red Dragon"]);
    expect(await search("minCr=1/3")).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(/^minCr must be/) },
    });
  });
});
