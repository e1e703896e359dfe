import { readdirSync, statSync, truncateSync } from "node:fs";
import { join as joinPath } from "node:path";

import { expect, test } from "vitest";

import { freePort } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { campaign, everythingAt } from "./harness/campaign";
import { fight, launch } from "./harness/fight";
import { startLoad, wholeLog } from "./harness/load";
import { run, runAlongside, scratchPath } from "./harness/program";
import { Redis } from "./harness/redis";

test("metrics count what happened, on their own port and without tokens", async () => {
  const place = `127.0.0.1:${await freePort()}`;
  const { server, table, dm, hit } = await fight(["--metrics-listen", place]);
  await dm.send(hit);
  await dm.answer(dm.post({ ...hit, combatantId: "nobody" }));

  const metrics = await (await fetch(`http://${place}/metrics`)).text();
  const expected = [
    "commands_total 2",
    'rejections_total{code="not_found"} 1',
    "append_seconds_count 3",
    "sockets 1",
    "tables 1",
    "dropped_readers_total 0",
    "storage_ready 1",
  ];
  for (const line of expected) expect(metrics).toContain(`\nroundkeeper_${line}\n`);
  expect(metrics).not.toContain(table.id);
  expect(await (await fetch(`${server.loopback}/metrics`)).text()).not.toContain("commands_total");
  expect((await fetch(`http://${place}/api/server`)).status).toBe(404);
});

test("a JSON log is one object a line, whatever a table is called", async () => {
  const server = await launch(["--log-format", "json", "--verbose"]);
  let log = "";
  server.child!.stderr!.on("data", (chunk) => (log += chunk));
  await Table.create(server, 'A "quoted" \\ name');
  await server.kill("SIGTERM");
  await expect.poll(() => log).toContain("Stopping");
  const entries = log.trim().split("\n");
  expect(entries.length).toBeGreaterThan(1);
  for (const entry of entries)
    expect(Object.keys(JSON.parse(entry))).toEqual(["at", "level", "message"]);
});

test("a backup taken while serving restores elsewhere, with the same links", async () => {
  const { server, table } = await campaign();
  const busy = await Table.create(server, "Busy");
  const load = await startLoad([server], busy);
  const folder = scratchPath("backup");
  const place = ["--data-dir", server.dataDir];
  expect(await runAlongside(["backup", folder, ...place])).toContain("Backed up 2 of 2 tables");
  expect(await runAlongside(["verify", ...place])).toContain("Every table is sound");
  await load.finish();
  for (const name of ["", ...readdirSync(folder)])
    expect(statSync(joinPath(folder, name)).mode & 0o077).toBe(0);

  const elsewhere = ["--redis", (await Redis.launch()).url];
  expect(run(["restore", folder, ...elsewhere]).status).toBe(0);
  const restored = await launch(elsewhere);
  expect(await everythingAt(restored, table)).toEqual(await everythingAt(server, table));
  const saved = await wholeLog(restored, busy);
  expect(saved.length).toBeGreaterThan(20);
  expect((await wholeLog(server, busy)).slice(0, saved.length)).toEqual(saved);
  expect(run(["restore", folder, ...elsewhere]).stdout).toContain("is already here");
});

test("a cut file in a backup costs only its own table", async () => {
  const { server, table } = await fight();
  await Table.create(server, "Whole");
  const folder = scratchPath("backup");
  run(["backup", folder, "--data-dir", server.dataDir]);
  expect(run(["backup", folder, "--data-dir", server.dataDir]).stderr).toContain("isn't empty");
  truncateSync(joinPath(folder, `${table.id}.roundkeeper`), 200);

  const { status, stdout } = run(["restore", folder, "--data-dir", scratchPath("data")]);
  expect(status).toBe(2);
  expect(stdout).toContain('"Whole" is restored');
  expect(stdout).toContain('"Friday game" can\'t be restored');
});

test("verify names the table whose log and snapshot disagree", async () => {
  const redis = await Redis.launch();
  const flags = ["--redis", redis.url];
  const { server, table, dm, hit } = await fight(flags);
  await Table.create(server, "Whole");
  await dm.send(hit);
  await server.kill("SIGTERM");
  const key = `rk:{${table.id}}:log`;
  const [id, , commit] = (await redis.call("XREVRANGE", key, "+", "-", "COUNT", "1")).split("\n");

  await redis.call("XDEL", key, id);
  expect(run(["verify", ...flags]).stdout).toContain("its log ends at commit 2");
  await redis.call("XADD", key, "3-*", "commit", commit.replace("9999", "9990"));
  const { status, stdout } = run(["verify", ...flags]);
  expect(status).toBe(1);
  expect(stdout).toContain('"Friday game": its snapshot of commit 3 differs from the log');
  expect(stdout).toContain('"Whole": sound');
});
