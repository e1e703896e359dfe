import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";

import { describe, expect, onTestFinished, test } from "vitest";

import { type Server } from "../browser/harness/server";
import { fight, http, launch } from "./harness/fight";
import { run, scratchPath } from "./harness/program";

const KNIGHT = "tests/files/characters/fixtures/beyond.json";
const READ = "/api/characters/read";
const MIB = 1024 * 1024;

const knight = readFileSync(KNIGHT, "utf8");

/** The same character, in a file of so many bytes. */
const padded = (bytes: number) => knight + " ".repeat(bytes - Buffer.byteLength(knight));

/** The status for a request whose body is announced and never sent. */
async function statusForHeaders(server: Server, bytes: number) {
  const connection = connect(server.port, "127.0.0.1");
  onTestFinished(() => void connection.destroy());
  connection.write(`POST ${READ} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${bytes}\r\n\r\n`);
  return Number(String(await once(connection, "data")).split(" ")[1]);
}

async function statusInChunks(server: Server, text: string) {
  const request = { method: "POST", body: new Blob([text]).stream(), duplex: "half" };
  return (await fetch(server.loopback + READ, request)).status;
}

describe("the routes", () => {
  test("a file of 8 MiB is read, and one byte more is refused unread", async () => {
    const server = await launch();
    const { body } = await http(server, "POST", READ, undefined, padded(8 * MIB));
    expect(body.sheet).toMatchObject({ level: 6, ac: 18, maxHp: 63 });
    expect(body.imported).toMatchObject({ format: "D&D Beyond", wear: { damage: 7 } });
    expect(body.imported.notUnderstood.join()).toContain("Salt Lash");
    expect(await statusForHeaders(server, 8 * MIB + 1)).toBe(413);
  });

  test("large files have a low rate, which small ones and a table's tokens escape", async () => {
    const { server, table, seat } = await fight([], { limitsRates: true });
    const large = padded(70_000);
    const statusOf = async (path: string, token?: string, text = large) =>
      (await http(server, "POST", path, token, text)).status;
    let admitted = 0;
    while (admitted < 100 && (await statusOf(READ)) === 200) admitted++;
    expect(admitted).toBeGreaterThanOrEqual(12);
    expect(admitted).toBeLessThan(100);
    const refusals = [await statusForHeaders(server, MIB), await statusInChunks(server, large)];
    expect(refusals).toEqual([429, 429]);

    expect(await statusOf(READ, undefined, knight)).toBe(200);
    expect(await statusInChunks(server, knight)).toBe(200);
    for (const token of [table.keys.dmToken, (await seat()).token]) {
      expect(await statusOf(`/api/tables/${table.id}/characters/read`, token)).toBe(200);
    }
  });

  test("a monster is told apart from a character", async () => {
    const { status, body } = await http(await launch(), "POST", READ, undefined, { cr: "1/4" });
    expect(status).toBe(400);
    expect(body.message).toContain("this is a monster");
  });
});

describe("the command line", () => {
  test("character writes a file of ours with the same sheet", () => {
    const theirs = run(["sheet", KNIGHT]);
    expect(theirs.stderr).toMatch(/^Note: .*Eldritch Knight/m);
    const path = scratchPath("knight.json");
    expect(run(["character", KNIGHT, "--out", path]).status).toBe(0);
    expect(run(["sheet", path])).toMatchObject({ stdout: theirs.stdout, stderr: "" });
  });

  test("level-up takes a class, and says which choices are left open", () => {
    const second = run(["level-up", KNIGHT, "--milestone", "--class", "Rogue"]);
    const levelUp = (...flags: string[]) =>
      run(["level-up", "-", "--milestone", "--class", "rogue", ...flags], second.stdout);
    expect(levelUp().stderr).toContain("--choose subclass.rogue=NAME, from: thief");
    for (const flags of [["--choose", "subclass.rogue=Thief"], ["--suggest"]]) {
      const { stdout, stderr } = levelUp(...flags);
      expect(JSON.parse(stdout).classes[1]).toEqual({
        class: "rogue",
        level: 3,
        subclass: "thief",
      });
      expect(stderr).not.toContain("Left open");
    }
    expect(levelUp("--choose", "thief")).toMatchObject({ status: 2, stdout: "" });
  });

  test("a seed fixes the roll of the hit die", () => {
    const roll = () => run(["level-up", KNIGHT, "--milestone", "--roll-hp", "--seed", "5489"]);
    // This seed's first output, 14514284786278117030, is a 1 on a d10.
    expect(JSON.parse(roll().stdout).build.hitDieRolls).toEqual([{ level: 7, face: 1, sides: 10 }]);
    expect(roll().stdout).toBe(roll().stdout);
  });
});
