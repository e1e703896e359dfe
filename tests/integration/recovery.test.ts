// Faults of the disk under a private Redis. Each is mended with a word, or stops with what to run.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";

import { expect, test } from "vitest";

import type { Server } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { fight, http, launch } from "./harness/fight";
import { startLoad } from "./harness/load";
import { run, scratchPath } from "./harness/program";
import { privateRedisId, Redis, redisCli } from "./harness/redis";

const aofIn = ({ dataDir }: Server, name = "") => join(dataDir, "redis/appendonlydir", name);
const INCREMENT = "appendonly.aof.1.incr.aof";
const MANIFEST = "appendonly.aof.manifest";

async function cutPower(server: Server): Promise<void> {
  process.kill(await privateRedisId(server.dataDir), "SIGKILL");
  await server.kill();
}

function backupsOf({ dataDir }: Server): string[] {
  const folder = join(dataDir, "backups");
  return fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith("Z")) : [];
}

/** Expects the server to refuse to start, and runs the command that it names. Returns its words. */
function refusalMendedAsTold({ dataDir }: Server): string {
  const { status, stderr } = run(["serve", "--listen", "127.0.0.1:0", "--data-dir", dataDir]);
  expect(status).toBe(1);
  const repair = run(/Run: roundkeeper (.*)/.exec(stderr)![1].split(" "));
  expect(repair.stdout, repair.stderr).toContain("Repaired");
  return stderr;
}

/** The data directory is a disk of 8 MiB that only the server sees. */
const ON_A_SMALL_DISK = {
  wrapper: (dataDir: string) => [
    ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
    ...['mount -t tmpfs -o size=8m disk "$0" && exec "$@"', dataDir],
  ],
};

test("zeros that a power cut leaves are cut off, with a word and a copy", async () => {
  const server = await launch();
  const load = await startLoad([server], await Table.create(server));
  await cutPower(server);
  fs.appendFileSync(aofIn(server, INCREMENT), "*1\r\n$5\r\nMUL" + "\0".repeat(70_000));
  const damaged = fs.readFileSync(aofIn(server, INCREMENT));
  await server.start();
  const [, copy] = /ended in 70000 zero bytes.*a copy is kept in (\S+)/.exec(server.output)!;
  expect(fs.readFileSync(join(copy, INCREMENT)).equals(damaged)).toBe(true);
  await load.progress();
  await load.finish();
});

test.for(["", "redis/appendonlydir", `redis/appendonlydir/${INCREMENT}`])(
  "when '%s' of the data directory is deleted in play, everything is written out again",
  async (part) => {
    const server = await launch();
    const load = await startLoad([server], await Table.create(server));
    fs.rmSync(join(server.dataDir, part), { recursive: true });
    await expect.poll(() => server.output).toContain("again, and nothing is lost");
    await load.progress();
    await cutPower(server);
    await server.start();
    await load.progress();
    await load.finish();
  },
);

test("when the disk is unmounted in play, the tables are saved elsewhere and the server stops", async () => {
  const env = { HOME: dirname(scratchPath("home")) };
  const { server, dm, hit, table } = await fight([], { ...ON_A_SMALL_DISK, env });
  await dm.send(hit);
  const exited = once(server.child!, "close");
  const inside = [
    "--target",
    `${server.child!.pid}`,
    "--user",
    "--mount",
    "--preserve-credentials",
  ];
  execFileSync("nsenter", [...inside, "umount", "--lazy", server.dataDir]);
  expect((await exited)[0]).toBe(1);
  const [, place] = /unmounted. Every table is saved in (\S+)\. Start again/.exec(server.output)!;
  expect(run(["verify", "--data-dir", place]).stdout).toContain(
    `${table.id} "Friday game": sound, 3`,
  );
  expect(fs.readdirSync(server.dataDir)).toEqual([]);
});

test("a full disk is named, backups fail promptly or go elsewhere, and play then goes on", async () => {
  const { server, table, dm, hit, hpLost } = await fight([], ON_A_SMALL_DISK);
  const disk = `/proc/${server.child!.pid}/root${server.dataDir}`;
  expect(() => fs.writeFileSync(join(disk, "film"), Buffer.alloc(9 << 20))).toThrow("ENOSPC");
  await expect.poll(() => server.output).toMatch(/The disk that holds \S+ is full/);
  const waiting = dm.post(hit);
  const told = await dm.next((message) => message.type === "storage");
  expect(told).toMatchObject({ saving: false, cause: expect.stringContaining("is full") });
  await expect(table.add({ name: "Orc" })).rejects.toThrow("is full");
  expect((await http(server, "GET", "/readyz")).status).toBe(503);

  for (const words of [
    ["backup", join(disk, "copy")],
    ["export", "--out", join(disk, "file")],
  ])
    expect(run([...words, "--data-dir", disk]).stderr).toContain("No space left on device");
  expect(run(["backup", scratchPath("copy"), "--data-dir", disk]).stdout).toContain("1 of 1");

  fs.rmSync(join(disk, "film"));
  expect((await dm.answer(waiting)).type).toBe("ack");
  expect(await hpLost()).toBe(1);
});

test.for([
  ["lost", (path: string) => fs.rmSync(path)],
  ["emptied", (path: string) => fs.truncateSync(path)],
] as const)(
  "a manifest that is %s stops the server, and repair brings all back",
  async ([, harm]) => {
    const { server, dm, hit, hpLost } = await fight();
    await dm.send(hit);
    await server.kill("SIGTERM");
    harm(aofIn(server, MANIFEST));
    expect(refusalMendedAsTold(server)).toMatch(/no manifest.*appendonly.aof.1.base.rdb/);
    await server.start();
    expect(await hpLost()).toBe(1);
  },
);

test.for([
  ["the newest file is lost", (server: Server) => fs.rmSync(aofIn(server, INCREMENT))],
  [
    "all of Redis's files are lost",
    (server: Server) => fs.rmSync(dirname(aofIn(server)), { recursive: true }),
  ],
  [
    "a file is damaged in the middle",
    (server: Server) => {
      const bytes = fs.readFileSync(aofIn(server, INCREMENT));
      const at = bytes.indexOf("DamageApplied");
      fs.writeFileSync(
        aofIn(server, INCREMENT),
        bytes.fill(0, bytes.lastIndexOf("XADD", at) - 20, at),
      );
    },
  ],
] as const)("when %s, repair takes the tables and links from a backup", async ([, harm]) => {
  const { server, table, dm, hit, hpLost } = await fight(["--backup-every", "1"]);
  await dm.send(hit);
  const fileIn = (name: string) => join(server.dataDir, "backups", name, `${table.id}.roundkeeper`);
  await expect
    .poll(() => fs.readFileSync(fileIn(backupsOf(server).at(-1)!), "utf8"))
    .toContain("DamageApplied");
  await server.kill("SIGTERM");
  harm(server);
  refusalMendedAsTold(server);
  await server.start();
  expect(await hpLost()).toBe(1);
});

test("a backup that holds a table which can't be restored says so, and fails", async () => {
  const redis = await Redis.launch();
  const { table } = await fight(["--redis", redis.url]);
  await redis.call("XADD", `rk:{${table.id}}:log`, "3-1", "commit", '2 {"cut":true}');
  const { status, stderr } = run(["backup", scratchPath("backup"), "--redis", redis.url]);
  expect(stderr).toContain("is copied, but can't be restored");
  expect(status).toBe(1);
});

test("a secret that can't be read is named, and nothing waits for it", async () => {
  const redis = await Redis.launch();
  const serve = () => run(["serve", "--listen", "127.0.0.1:0", "--redis", redis.url]);
  await redis.call("SET", "rk:secret", "");
  expect(serve().stderr).toContain("rk:secret is empty");
  await redis.call("DEL", "rk:secret");
  await redis.call("HSET", "rk:secret", "a", "b");
  expect(serve().stderr).toContain("rk:secret can't be read");
});

test("backups come while the game changes, and only the newest of a day's are kept", async () => {
  const { server, dm, hit } = await fight(["--backup-every", "1"]);
  const made = () => server.output.split("Backed up to").length - 1;
  for (let count = 1; count <= 4; count++) {
    await dm.send(hit);
    await expect.poll(made).toBeGreaterThanOrEqual(count);
  }
  await server.kill("SIGTERM");
  const days = new Set(backupsOf(server).map((name) => name.slice(0, 10)));
  expect(backupsOf(server).length).toBeLessThanOrEqual(1 + days.size);
  expect(run(["repair", "--data-dir", server.dataDir]).stdout).toContain("nothing is changed");
});

test.runIf(process.getuid?.() === 0)(
  "a restore by root leaves the files their owner's",
  async () => {
    const { server } = await fight();
    const [backup, service] = [scratchPath("backup"), scratchPath("service")];
    run(["backup", backup, "--data-dir", server.dataDir]);
    fs.mkdirSync(service);
    fs.chownSync(service, 10_001, 10_001);
    expect(run(["restore", backup, "--data-dir", service]).stdout).toContain("is restored");
    const names = fs.readdirSync(service, { recursive: true, encoding: "utf8" });
    expect(names).toContain(`redis/appendonlydir/${INCREMENT}`);
    expect(names.filter((name) => fs.statSync(join(service, name)).uid !== 10_001)).toEqual([]);
  },
);

test.for([
  ["redis-8", "redis_version:8"],
  ["valkey", "valkey_version"],
])(
  "%s serves as the private Redis, through each kind of loss",
  async ([name, version], { skip }) => {
    const bin = resolve(".cache", name, "bin");
    skip(!fs.existsSync(bin), "./run test fetches it where there is micromamba");
    const env = { PATH: bin, LC_ALL: "xx_XX.UTF-8" };
    const server = await launch([], { env });
    const socket = join(server.dataDir, "redis/redis.sock");
    expect(await redisCli("-s", socket, "INFO", "server")).toContain(version);
    const load = await startLoad([server], await Table.create(server));
    fs.rmSync(server.dataDir, { recursive: true });
    await expect.poll(() => server.output).toContain("again, and nothing is lost");
    await load.progress();
    await cutPower(server);
    fs.appendFileSync(aofIn(server, INCREMENT), Buffer.alloc(4_096));
    fs.rmSync(aofIn(server, MANIFEST));
    expect(run(["repair", "--data-dir", server.dataDir], "", env).stdout).toContain("Tables: 1");
    await server.start();
    await load.progress();
    await load.finish();
  },
);
