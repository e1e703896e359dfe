// Records a release's golden files, but for the scenes and inputs that an earlier release's hold.
// It adds to a folder, and never replaces a file:
//   ROUNDKEEPER_PROGRAM=PROGRAM npx vite-node tools/golden/record.ts tests/golden/format-N

// The server harness imports the connection library, which also names browser types.
/// <reference lib="dom" />
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { PROGRAM, Server } from "../../tests/browser/harness/server";
import { answersFor, CHARACTER_FILES } from "./characterFiles";
import { checksums, CHECKSUMS_FILE, formatNumber, jsonLines } from "./files";
import { answersTo, MALFORMED } from "./malformedJson";
import { pauseFight, playOn } from "./pausedFight";
import { RecordedTable } from "./RecordedTable";
import { SCENES } from "./scenes";
import { dumpRedis, endACrowdsEffects, playPastAKeyframe, viewsOf } from "./storedTables";

const folder = process.argv[2] ?? "";
if (!folder) throw new Error("Name the folder to record into, such as tests/golden/format-2");

/** The copies of a file that earlier releases have. */
const earlier = (name: string): string[] =>
  readdirSync("tests/golden")
    .filter((format) => formatNumber(format) < formatNumber(resolve(folder)))
    .map((format) => join("tests/golden", format, name))
    .filter((path) => existsSync(path));

function write(name: string, content: string | Buffer): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content, { flag: "wx" });
}

async function recordTables(server: Server): Promise<void> {
  const tables: Record<string, RecordedTable> = {};
  const open = async (name: string): Promise<RecordedTable> =>
    (tables[name] = await RecordedTable.create(server, name));

  for (const [name, play] of Object.entries(SCENES)) {
    if (earlier(`commands/${name}.jsonl`).length > 0) continue;
    const table = await open(name);
    await play(table);
    write(`commands/${name}.jsonl`, jsonLines(table.takeExchanges()));
  }
  const paused = await open("paused-fight");
  await pauseFight(paused);
  paused.takeExchanges();
  write("stored/library.json", jsonLines([await paused.route("/library")]));
  // The long table comes after the backup, which holds no keyframe and needn't grow by it.
  execFileSync(PROGRAM, ["backup", join(folder, "stored/backup"), "--data-dir", server.dataDir]);
  const long = await open("long");
  await endACrowdsEffects(long);
  await playPastAKeyframe(long);

  // Stopping writes the snapshots.
  await server.kill("SIGTERM");
  await server.start();
  write("stored/redis.jsonl.gz", gzipSync(jsonLines(dumpRedis(server))));
  const named = Object.entries(tables);
  const links = Object.fromEntries(named.map(([name, table]) => [name, table.links]));
  write("stored/links.json", `${JSON.stringify(links, null, 2)}\n`);
  const views = await Promise.all(named.map(([name, table]) => viewsOf(name, table)));
  write("stored/views.jsonl", jsonLines(views.flat()));

  await paused.connect();
  await playOn(paused);
  write("stored/play-on.jsonl", jsonLines(paused.takeExchanges()));
}

async function recordCharacters(server: Server): Promise<void> {
  const rows = [];
  for (const [name, bytes] of CHARACTER_FILES) {
    if (earlier(`characters/${name}`).length > 0) continue;
    write(`characters/${name}`, bytes);
    rows.push({ name, ...(await answersFor(server, bytes)) });
  }
  if (rows.length > 0) write("characters/answers.jsonl", jsonLines(rows));
}

async function recordMalformedJson(server: Server): Promise<void> {
  const { links } = await RecordedTable.create(server, "Malformed");
  const held = earlier("malformed.jsonl")
    .flatMap((path) => readFileSync(path, "utf8").trim().split("\n"))
    .map((line) => (JSON.parse(line) as { name: string }).name);
  const rows = [];
  for (const [name, bytes] of Object.entries(MALFORMED)) {
    if (held.includes(name)) continue;
    rows.push({ name, bytes, answers: await answersTo(server, links, bytes) });
  }
  if (rows.length > 0) write("malformed.jsonl", jsonLines(rows));
}

const server = await Server.launch();
try {
  await recordTables(server);
  await recordCharacters(server);
  await recordMalformedJson(server);
  write(CHECKSUMS_FILE, checksums(folder));
} finally {
  await server.dispose();
}
