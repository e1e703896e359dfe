import { spawnSync } from "node:child_process";
import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import Ajv from "ajv/dist/2020";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

import { PROGRAM, Server } from "../browser/harness/server";

const fighter = { class: "fighter", level: 1, xp: 4200, hp: 8 };
const ranger = {
  ruleset: "5e",
  name: "Mira",
  species: "Half Elf",
  class: "Ranger",
  level: 5,
  xp: 6500,
  abilities: { STR: 10, DEX: 15, CON: 13, INT: 8, WIS: 14, CHA: 8 },
  speciesChoices: ["DEX", "CON"],
  skills: ["Perception"],
  armorBonus: 2,
  weapons: ["rapier"],
};

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

function run(args: string[], input: unknown = "") {
  const text = typeof input === "string" ? input : JSON.stringify(input);
  return spawnSync(PROGRAM, args, { input: text, encoding: "utf8" });
}

function savedFile(character: unknown) {
  const folder = mkdtempSync(join(tmpdir(), "roundkeeper-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "hero.json");
  writeFileSync(file, JSON.stringify(character), { mode: 0o640 });
  return { folder, file };
}

test.each(readdirSync("seed-data"))("seed-data/%s fits its schema", (name) => {
  const schema = name.replace(/(-\d{4})?\.json/, ".schema.json");
  const fits = new Ajv().compile(readJson(`schemas/${schema}`));
  expect(fits(readJson(`seed-data/${name}`)), JSON.stringify(fits.errors)).toBe(true);
  expect(fits({ ...readJson(`seed-data/${name}`), stray: 1 })).toBe(false);
});

describe("the command line", () => {
  test("sheet prints the derived figures", () => {
    const sheet = JSON.parse(run(["sheet", savedFile(ranger).file]).stdout);
    expect(sheet).toMatchObject({ maxHp: 44, ac: 15, passivePerception: 15, spellSaveDc: 13 });
  });

  test("level-up chains, with its summary on stderr and the same roll for a seed", () => {
    // The C++ standard fixes this seed's first output, 14514284786278117030, which is a 7 on a d8.
    const second = run(["level-up", "-", "--seed", "5489"], fighter);
    expect(second.stderr).toContain("level 1 -> 2, +7 HP");
    const third = run(["level-up", "-", "--seed", "5489"], second.stdout);
    expect(JSON.parse(third.stdout)).toMatchObject({ level: 3, hp: 22, attack_bonus: 2 });
  });

  test("a milestone needs no XP, and only the level of a 5e file changes", () => {
    const { stdout } = run(["level-up", "-", "--milestone"], ranger);
    expect(JSON.parse(stdout)).toEqual({ ...ranger, level: 6 });
  });

  test("--out replaces the input through a link, and keeps its permissions", () => {
    const { folder, file } = savedFile(fighter);
    const link = join(folder, "link.json");
    symlinkSync(file, link);
    const { mode } = statSync(file);
    expect(run(["level-up", link, "--out", link])).toMatchObject({ status: 0, stdout: "" });
    expect(readJson(file).level).toBe(2);
    expect(statSync(file).mode).toBe(mode);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readdirSync(folder).sort()).toEqual(["hero.json", "link.json"]);
  });

  test.each([
    [{ ...fighter, xp: 1500 }, [], /500 more XP needed/],
    [{ ...fighter, level: 20 }, [], /level is already 20/],
    [{ ...fighter, class: "bard" }, [], /class .* one of: cleric, fighter, magic-user, thief/],
    [{ ...fighter, abilities: { STR: 45 } }, [], /abilities.STR .* from 3 to 18/],
    [fighter, ["--seed", "-1"], /--seed must be a whole number/],
  ])("bad input %# exits 2 with one line and leaves the file alone", (character, flags, cause) => {
    const { file } = savedFile(character);
    const { status, stdout, stderr } = run(["level-up", file, "--out", file, ...flags]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(cause)]);
    expect(readFileSync(file, "utf8")).toBe(JSON.stringify(character));
  });

  test("a write that fails leaves the file alone", () => {
    const { folder, file } = savedFile(fighter);
    const withNoRoom = 'trap "" XFSZ; ulimit -f 0; exec "$0" level-up "$1" --out "$1"';
    const { status, stderr } = spawnSync("sh", ["-c", withNoRoom, PROGRAM, file]);
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining(`Can't write ${file}`)]);
    expect(readJson(file)).toEqual(fighter);
    expect(readdirSync(folder)).toEqual(["hero.json"]);
  });

  test("a missing file is named", () => {
    const missing = join(savedFile(fighter).folder, "nobody.json");
    expect(run(["sheet", missing])).toMatchObject({
      status: 2,
      stderr: `roundkeeper: ${missing}: No such file or directory\n`,
    });
  });
});

describe("the builder's routes", () => {
  let server: Server;
  beforeAll(async () => {
    server = await Server.launch();
  });
  afterAll(() => server.dispose());

  async function post(route: string, body: unknown) {
    const reply = await fetch(`${server.loopback}/api/characters/${route}`, {
      method: "POST",
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    return { status: reply.status, body: await reply.json() };
  }

  test("the rules list the options of both rule sets", async () => {
    const rules = await (await fetch(`${server.loopback}/api/rules`)).json();
    const { species, classes, skills, pointBuy } = rules.fifthEdition;
    const lists = [species, classes, skills, rules.weapons, rules.basicFantasy.races];
    expect(lists.map((list) => list.length)).toEqual([10, 12, 18, 37, 4]);
    expect(pointBuy.budget).toBe(27);
  });

  test("a preview has standard names, the sheet and the points spent", async () => {
    expect((await post("preview", { character: ranger })).body).toMatchObject({
      character: { species: "half-elf", skills: ["perception"] },
      sheet: { maxHp: 44 },
      pointsSpent: 2 + 9 + 5 + 0 + 7 + 0,
    });
    expect(await post("preview", { character: { ...ranger, speciesChoices: [] } })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining("speciesChoices must name 2") },
    });
  });

  test.each([
    { ...fighter, name: "Björn", ac: 16, inventory: ["torch\u007f"] },
    { ...ranger, species: "half-elf", class: "ranger", skills: [], backstory: { born: 1.5 } },
  ])("the file of $name survives an upload in UTF-16 and a download", async (file) => {
    const read = await post("read", Buffer.from(`\ufeff${JSON.stringify(file)}`, "utf16le"));
    const { body } = await post("file", { character: read.body.character });
    expect(body).toMatchObject(file);
    expect("ruleset" in body).toBe("ruleset" in file);
  });
});
