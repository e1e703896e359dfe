// Each fault strikes under load. `finish` then requires every acknowledged command in the log
// exactly once, and all views equal.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, statSync } from "node:fs";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { expect, test } from "vitest";

import type { Server } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { http, launch } from "./harness/fight";
import { startLoad } from "./harness/load";
import { privateRedisId, Redis } from "./harness/redis";

const KILL_ROUNDS = Number(process.env.ROUNDKEEPER_KILL_ROUNDS ?? 9);
const ROUNDS_PER_TABLE = 25;

async function loadedNodes(count = 1) {
  const redis = await Redis.launch();
  const nodes: Server[] = [];
  while (nodes.length < count) nodes.push(await launch(["--redis", redis.url]));
  const table = await Table.create(nodes[0]);
  const load = await startLoad(nodes, table);
  const expectSaving = (saving: boolean) =>
    expect.poll(() => load.dms.map((dm) => dm.state.saving)).toEqual([saving, saving]);
  return { redis, nodes, table, load, expectSaving };
}

function newestAof(directory: string): string {
  const folder = joinPath(directory, "appendonlydir");
  const names = readdirSync(folder).filter((name) => name.endsWith(".incr.aof"));
  return joinPath(folder, names.sort().at(-1)!);
}

const batches = Array.from({ length: Math.ceil(KILL_ROUNDS / ROUNDS_PER_TABLE) }, (_, index) =>
  Math.min(ROUNDS_PER_TABLE, KILL_ROUNDS - index * ROUNDS_PER_TABLE),
);

test.for(batches)("%i rounds of kill -9: a node, Redis or both", async (rounds, { annotate }) => {
  const { redis, nodes, load } = await loadedNodes(2);
  for (let round = 0; round < rounds; round++) {
    const node = nodes[round % nodes.length];
    const victims = [[node], [redis], [redis, node]][round % 3];
    await sleep(Math.random() * 50);
    await Promise.all(victims.map((victim) => victim.kill()));
    for (const victim of victims) await victim.start();
    await load.progress();
  }
  await annotate(`${await load.finish()} commands`);
});

test("kill -9 of a server and its private Redis together", async () => {
  const server = await launch();
  const load = await startLoad([server], await Table.create(server));
  for (let round = 0; round < 3; round++) {
    process.kill(await privateRedisId(server.dataDir), "SIGKILL");
    await server.kill();
    await server.start();
    await load.progress();
  }
  await load.finish();
});

test("a Redis that stalls until the server gives up on the connection", async () => {
  const { redis, nodes, load, expectSaving } = await loadedNodes();
  redis.child!.kill("SIGSTOP");
  await expectSaving(false);
  await expect.poll(() => nodes[0].output).toContain("Lost Redis (it doesn't answer)");
  redis.child!.kill("SIGCONT");
  await expectSaving(true);
  await load.finish();
});

test("a Redis that drops its connections again and again", async () => {
  const { redis, load } = await loadedNodes(2);
  for (let round = 0; round < 8; round++) {
    await redis.call("CLIENT", "KILL", "TYPE", round % 4 === 3 ? "pubsub" : "normal");
    await load.progress();
  }
  await load.finish();
});

test("a Redis that runs out of memory", async () => {
  const { redis, nodes, load, expectSaving } = await loadedNodes();
  await redis.call("CONFIG", "SET", "maxmemory", "1");
  await expectSaving(false);
  expect((await http(nodes[0], "GET", "/readyz")).status).toBe(503);
  await expect.poll(() => nodes[0].output).toContain("OOM");
  await redis.call("CONFIG", "SET", "maxmemory", "0");
  await expectSaving(true);
  await load.finish();
});

test("a Redis whose file can't grow, which exits in the middle of a write", async () => {
  const { redis, load, expectSaving } = await loadedNodes();
  const exited = once(redis.child!, "exit");
  const room = statSync(newestAof(redis.directory)).size + 20_000;
  execFileSync("prlimit", [`--pid=${redis.child!.pid}`, `--fsize=${room}`, "--core=0"]);
  await exited;
  await expectSaving(false);
  await redis.start();
  await expectSaving(true);
  await load.finish();
});

test("an AOF whose tail was cut in the middle of a command", async () => {
  const server = await launch();
  const load = await startLoad([server], await Table.create(server));
  process.kill(await privateRedisId(server.dataDir), "SIGKILL");
  await server.kill();
  const aof = newestAof(joinPath(server.dataDir, "redis"));
  appendFileSync(aof, "*1\r\n$5\r\nMULTI\r\n*5\r\n$4\r\nXADD\r\n$30\r\nrk:{");
  await server.start();
  await load.progress();
  await load.finish();
});

test("a snapshot that is corrupt, though still valid JSON", async () => {
  const { redis, nodes, table, load } = await loadedNodes();
  const key = `rk:{${table.id}}:snapshots`;
  await nodes[0].kill("SIGTERM");
  const snapshot = await redis.call("HGET", key, "latest");
  await redis.call("HSET", key, "latest", snapshot.replaceAll("Troll", "Trull"));
  await nodes[0].start();
  await load.progress();
  expect(nodes[0].output).toContain("ignoring its snapshot");
  expect(JSON.stringify(await table.view())).not.toContain("Trull");
  await load.finish();
});

test("a commit from a newer version sets aside its own table, and leaves its log alone", async () => {
  const { redis, nodes, load } = await loadedNodes();
  const newer = await Table.create(nodes[0]);
  const key = `rk:{${newer.id}}:log`;
  await redis.call("XADD", key, "2-1", "commit", "99 {}");
  await expect(newer.add({ name: "Orc" })).rejects.toThrow("A newer Roundkeeper");
  expect(nodes[0].output).toContain("it is in format 99, and this version reads format");
  expect(await redis.call("XLEN", key)).toBe("2");
  await load.progress();
  await load.finish();
});
