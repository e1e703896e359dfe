import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { describe, expect, test } from "vitest";

import { HOST_KEY, type Server } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { campaign, everythingAt } from "./harness/campaign";
import { http, launch } from "./harness/fight";
import { fightWithLibrary, libraryOf, transfer } from "./harness/library";
import { herd } from "./harness/monsters";
import { run, scratchPath } from "./harness/program";
import { Redis } from "./harness/redis";

const send = (server: Server, file: string) =>
  transfer(server, "/api/restorations", HOST_KEY, file);

async function restore(server: Server, file: string): Promise<Table> {
  const { status, text, body } = await send(server, file);
  expect(status, text).toBe(201);
  return Table.find(server, body.tableId);
}

const tablesOf = async (server: Server) =>
  (await http(server, "GET", "/api/tables", HOST_KEY)).body.tables;

const linesOf = (file: string) => file.split("\n").slice(0, -2);

/** Ends the lines with a right checksum. A gzip stream's trailer holds the same CRC-32. */
function sealed(lines: string[]): string {
  const packed = gzipSync(lines.join(""));
  const crc32 = packed.readUInt32LE(packed.length - 8).toString(16);
  return [...lines, JSON.stringify({ crc32: crc32.padStart(8, "0") }), ""].join("\n");
}

describe("a whole table", () => {
  test("its file is versioned JSON Lines, with no token or secret", async () => {
    const redis = await Redis.launch();
    const { server, table, library, seat } = await campaign(["--redis", redis.url]);
    const { text, headers } = await library.download("export");
    expect(headers.get("content-disposition")).toBe('attachment; filename="table.roundkeeper"');
    const [header, ...records] = linesOf(text).map((line) => JSON.parse(line));
    expect(header).toEqual({ format: "roundkeeper-table", version: 1 });
    expect(records.filter((record) => record.creature)).toHaveLength(4);
    expect(sealed(linesOf(text))).toBe(text);

    const { dmToken, spectatorToken, inviteToken } = table.keys;
    const tokens = [dmToken, spectatorToken, inviteToken, seat.token];
    const signatures = tokens.map((token) => token.split(".").at(-1));
    for (const secret of [...signatures, HOST_KEY, await redis.call("GET", "rk:secret")]) {
      expect(text).not.toContain(secret);
    }
    expect((await transfer(server, `/api/tables/${table.id}/export`, HOST_KEY)).text).toBe(text);
  });

  test("it restores on another server to identical views, and undoes alike", async () => {
    const { server, table, library } = await campaign();
    const { text } = await library.download("export");
    const elsewhere = await launch();
    const copy = await restore(elsewhere, text);

    const original = await everythingAt(server, table);
    expect(original.fights).toHaveLength(2);
    expect(await everythingAt(elsewhere, copy)).toEqual(original);
    expect(await tablesOf(elsewhere)).toMatchObject([{ tableId: copy.id, name: "Fen & <Ford>" }]);
    expect((await libraryOf(elsewhere, copy).download("export")).text).toBe(text);

    for (const type of ["Redo", ...Array(12).fill("Undo")]) {
      for (const each of [table, copy]) await each.send({ type });
      expect(await copy.view()).toEqual(await table.view());
    }
    for (const encounterId of Object.keys(original.dm.view.encounters)) {
      expect((await copy.send({ type: "StartEncounter", encounterId })).combatantIds).toBeDefined();
    }
  });

  test("a log and a library of many slices arrive whole, and survive kill -9", async () => {
    const { server, table, library, dm, hit } = await fightWithLibrary();
    await library.take(herd(450));
    await dm.answer(Array.from({ length: 998 }, () => dm.post(hit)).at(-1)!);
    const elsewhere = await launch();
    const copy = await restore(elsewhere, (await library.download("export")).text);
    await elsewhere.kill();
    await elsewhere.start();

    const original = await everythingAt(server, table);
    expect(original.commits).toHaveLength(1_000);
    expect(await everythingAt(elsewhere, copy)).toEqual(original);
  });

  test("restored beside its original, it is a table apart, which no old link opens", async () => {
    const { server, table, library, seat, hit } = await campaign();
    await table.send({ type: "RotateLink", link: "invite" });
    const before = await table.view();
    const { text } = await library.download("export");
    const copy = await restore(server, `\ufeff${text.replaceAll("\n", "\r\n")}`);

    for (const token of [table.keys.dmToken, table.keys.spectatorToken, seat.token]) {
      expect((await http(server, "GET", `/api/tables/${copy.id}`, token)).status).toBe(401);
    }
    expect(await copy.view()).toEqual({ ...before, name: `${before.name} (restored)` });
    await copy.send(hit as any);
    expect(await table.view()).toEqual(before);
  });

  test("a cut or corrupt file is refused whole, and leaves no keys", async () => {
    const { library } = await campaign();
    const { text } = await library.download("export");
    const [header, ...rest] = linesOf(text);
    const creature = rest.at(-1)!;
    const redis = await Redis.launch();
    const elsewhere = await launch(["--redis", redis.url]);

    const faults: [string, RegExp][] = [
      ["", /isn't a table file/],
      ["Dear diary", /isn't a table file/],
      [(await library.download("library")).text, /is a library/],
      [text.slice(0, 35), /cut short/],
      [text.slice(0, text.length / 2), /cut short/],
      [text.slice(0, text.lastIndexOf('{"crc32"')), /cut short/],
      [text.slice(0, -5), /cut short/],
      [text.replace('"maxHp"', '"maxhp"').replace("Lurker", "Lurked"), /damaged/],
      [text.replace(`${rest[3]}\n`, ""), /damaged/],
      [text.replace('"version"', '"versiom"'), /damaged/],
      [text + text, /damaged/],
      [text.replace('"version":1', '"version":2'), /newer Roundkeeper/],
      [sealed([header, creature]), /holds no table/],
      [sealed([header, ...rest, "[]"]), /Line \d+ .*neither/],
      [sealed([header, rest[0].replace(/"format":\d+/, '"format":9')]), /Line 2 .*format 9/],
      [sealed([header, rest[0], creature.replace(/"hp":\d+/, '"hp":-1')]), /Line 3 .*hp/],
    ];
    for (const [file, cause] of faults) {
      const { status, body } = await send(elsewhere, file);
      expect(`${status} ${body.message}`).toMatch(new RegExp(`^400 .*${cause.source}`));
    }
    expect(await redis.call("KEYS", "rk:{*")).toBe("");
    expect(await tablesOf(elsewhere)).toEqual([]);
  });

  test("with any one commit taken out by hand, it is refused or it opens", async () => {
    const { server, library } = await campaign();
    const lines = linesOf((await library.download("export")).text);
    for (const gone of lines.filter((line) => line.includes('"commit"'))) {
      const { status, body } = await send(server, sealed(lines.filter((line) => line !== gone)));
      expect([201, 400]).toContain(status);
      for (const token of status === 201 ? [body.dmToken, body.spectatorToken] : []) {
        expect((await http(server, "GET", `/api/tables/${body.tableId}`, token)).status).toBe(200);
      }
    }
  });

  test("a restore that Redis stops half way leaves no keys", async () => {
    const { library } = await fightWithLibrary();
    await library.take(herd(1_500));
    const { text } = await library.download("export");
    const redis = await Redis.launch();
    const elsewhere = await launch(["--redis", redis.url]);
    const used = Number(/used_memory:(\d+)/.exec(await redis.call("INFO", "memory"))![1]);
    await redis.call("CONFIG", "SET", "maxmemory", `${used + Math.round(text.length / 2)}`);

    expect((await send(elsewhere, text)).status).toBe(503);
    expect(await redis.call("KEYS", "rk:{*")).toBe("");
    expect(await tablesOf(elsewhere)).toEqual([]);
  });
});

describe("roundkeeper export and import", () => {
  test("they move a table between running servers", async () => {
    const { server, table, library } = await campaign();
    const redis = await Redis.launch();
    const elsewhere = await launch(["--redis", redis.url]);

    const exported = run(["export", "--data-dir", server.dataDir]);
    expect([exported.status, exported.stderr]).toEqual([0, ""]);
    expect(exported.stdout).toBe((await library.download("export")).text);
    const imported = run(["import", "-", "--redis", redis.url], exported.stdout);
    expect(imported.status, imported.stderr).toBe(0);

    const copy = await Table.find(elsewhere, imported.stdout.trim());
    expect(await everythingAt(elsewhere, copy)).toEqual(await everythingAt(server, table));
  });

  test("they work with both servers stopped", async () => {
    const { server, table } = await campaign();
    await Table.create(server, "Another");
    const original = await everythingAt(server, table);
    const elsewhere = await launch();
    for (const each of [server, elsewhere]) await each.kill("SIGTERM");

    const file = scratchPath("fen.roundkeeper");
    const exported = run(["export", "Fen & <Ford>", "--data-dir", server.dataDir, "--out", file]);
    expect([exported.status, exported.stdout, exported.stderr]).toEqual([0, "", ""]);
    const { stdout } = run(["import", file, "--data-dir", elsewhere.dataDir]);

    await elsewhere.start();
    const copy = await Table.find(elsewhere, stdout.trim());
    expect(await everythingAt(elsewhere, copy)).toEqual(original);
  });

  test("each fault exits with one line that names it, and spoils nothing", async () => {
    const { server, table, library } = await fightWithLibrary();
    await Table.create(server, "Another");
    const here = ["--data-dir", server.dataDir];
    const backup = scratchPath("backup", "last week's");
    const nowhere = scratchPath("nowhere");
    const cut = scratchPath("cut", (await library.download("export")).text.slice(0, -30));

    const faults: [string[], number, RegExp][] = [
      [["export", ...here, "--out", backup], 2, /Name one of these tables.*Friday game/],
      [["export", "Nobody's", ...here], 2, /Name one of these tables/],
      [["export", "--data-dir", nowhere], 2, /no tables here/],
      [["export", table.id, ...here, "--out", `${nowhere}/file`], 1, /Can't write/],
      [["import", cut, ...here], 2, /cut short/],
      [["import", nowhere, ...here], 2, /No such file/],
    ];
    for (const [args, code, cause] of faults) {
      const { status, stdout, stderr } = run(args);
      expect([status, stdout], stderr).toEqual([code, ""]);
      expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(cause)]);
    }
    expect(readFileSync(backup, "utf8")).toBe("last week's");
    expect(existsSync(nowhere)).toBe(false);
    expect(await tablesOf(server)).toHaveLength(2);
  });
});

describe("a library alone", () => {
  const withoutIds = (creatures: any[]) => creatures.map((each) => ({ ...each, id: undefined }));

  test("it imports at another table, with nothing of the game", async () => {
    const { server, library } = await campaign();
    const { text, body } = await library.download("library");
    expect(body).toEqual({
      format: "roundkeeper-library",
      version: 1,
      creatures: await library.own(),
    });

    const other = libraryOf(server, await Table.create(server));
    expect(await other.take(text)).toMatchObject({ party: [], encounters: [], problems: [] });
    expect(withoutIds(await other.own())).toEqual(withoutIds(await library.own()));
  });

  test("at its own table it adds nothing, not even the editor's creatures", async () => {
    const { library } = await campaign();
    const before = await library.own();
    const { creatures } = await library.take((await library.download("library")).text);
    expect(creatures.map((row: any) => row.status)).toEqual(Array(4).fill("present"));
    expect(await library.own()).toEqual(before);
  });

  test("a table's file, sent as an import, is pointed to the host page", async () => {
    const { library } = await fightWithLibrary();
    const { problems } = await library.take((await library.download("export")).text);
    expect(problems).toMatchObject([{ cause: expect.stringMatching(/restore/i), isSkipped: true }]);
    expect((await library.download("library")).body.creatures).toEqual([]);
  });
});
