// Runs the examples of the manual, as they are printed, outside the checkout.
import { execFile, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

import { fight } from "./harness/fight";
import { installPackedLibrary } from "./harness/packedLibrary";

const folder = mkdtempSync(join(tmpdir(), "roundkeeper-"));
let project: string;
beforeAll(async () => void (project = await installPackedLibrary(folder)));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function codeUnder(heading: string, language: string, page = "docs/protocol.md"): string {
  const [, section] = readFileSync(page, "utf8").split(`# ${heading}\n`);
  return section.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

async function runInProject(program: string, args: string[], env = {}): Promise<string> {
  const options = { cwd: project, env: { PATH: process.env.PATH, ...env } };
  return (await promisify(execFile)(program, args, options)).stdout;
}

async function miraThenOgre() {
  const setting = await fight();
  await setting.dm.send({ type: "SetInitiative", combatantId: setting.mira, value: 20 });
  return { ...setting, ogre: await setting.table.add({ name: "Ogre", initiative: 5 }) };
}

test("curl advances the turn each time", async () => {
  const { server, table, dm, mira, ogre } = await miraThenOgre();
  await dm.send({ type: "StartCombat" });
  const script = codeUnder("Advancing the turn with curl", "sh");
  const env = { SERVER: server.loopback, TABLE: table.id, DM_TOKEN: table.keys.dmToken };
  for (const activeId of [ogre, mira]) {
    expect(JSON.parse(await runInProject("sh", ["-c", script], env)).type).toBe("ack");
    expect(await table.view()).toMatchObject({ activeId });
  }
});

test("the bot announces turns, through a restart, until its link is replaced", async () => {
  const { server, table } = await miraThenOgre();
  writeFileSync(join(project, "bot.mjs"), codeUnder("A bot that announces turns", "js"));
  const link = table.links.spectator.replace(server.origin, server.loopback);
  const bot = spawn(process.execPath, ["bot.mjs"], { cwd: project, env: { LINK: link } });
  onTestFinished(() => void bot.kill());
  let [said, complained] = ["", ""];
  bot.stdout.on("data", (chunk) => (said += chunk));
  bot.stderr.on("data", (chunk) => (complained += chunk));

  await table.send({ type: "StartCombat" });
  await expect.poll(() => said).toBe("Round 1: Mira is up\n");
  await table.add({ name: "Rat", initiative: 1 });
  await server.kill();
  await server.start();
  await table.send({ type: "NextTurn" });
  await expect.poll(() => said).toBe("Round 1: Mira is up\nRound 1: Ogre is up\n");

  await table.send({ type: "RotateLink", link: "spectator" });
  await expect.poll(() => bot.exitCode).toBe(1);
  await expect.poll(() => complained).toContain("4401");
});

test("the packed library plays a command from plain Node", async () => {
  const { server, table } = await fight();
  const readme = join(project, "node_modules/roundkeeper-connection/README.md");
  const example = codeUnder("roundkeeper-connection", "js", readme);
  const script = `const { tableId, token } = process.env;
    ${example.replace("http://localhost:8420", server.loopback)}`;
  const env = { tableId: table.id, token: table.keys.dmToken };
  const printed = await runInProject(process.execPath, ["--input-type=module", "-e", script], env);
  expect(printed).toContain("Ogre");
  const { combatants } = await table.view();
  expect(Object.values(combatants)).toContainEqual(expect.objectContaining({ maxHp: 59 }));
});

test("the packed library's types catch a wrong command", async () => {
  const source = `import type { TableConnection } from "roundkeeper-connection";
    declare const table: TableConnection;
    table.send({ type: "ApplyDamage", combatantId: "k", amount: 7 });
    table.send({ type: "ApplyDamage", combatantId: "k", amount: "7" });`;
  writeFileSync(join(project, "typed.mts"), source);
  const flags = "--noEmit --strict --module nodenext --lib es2022,dom --skipDefaultLibCheck";
  const failure = await runInProject(resolve("node_modules/.bin/tsc"), [
    ...flags.split(" "),
    "typed.mts",
  ]).catch((error) => error);
  expect(failure.stdout).toMatch(/^typed\.mts\(4,.*'string' is not assignable to .*'number'.\n$/);
});
