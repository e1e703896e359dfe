import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { expect, onTestFinished, test } from "vitest";

import { freePort, PROGRAM } from "../browser/harness/server";
import { launch } from "./harness/fight";
import { Redis } from "./harness/redis";

function scratch(): string {
  const directory = mkdtempSync(join(tmpdir(), "roundkeeper-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs `serve` on loopback, expects one line and a failure, and returns "status line". */
function refusal(flags: string[], env = {}): string {
  const { status, stderr } = spawnSync(resolve(PROGRAM), ["serve", ...flags], {
    env: { ...process.env, ROUNDKEEPER_LISTEN: "127.0.0.1:0", XDG_DATA_HOME: scratch(), ...env },
    encoding: "utf8",
    timeout: 30_000,
  });
  expect(stderr.trim().split("\n")).toHaveLength(1);
  return `${status} ${stderr}`;
}

test("a missing Redis, a taken port and a data directory in use each get one line", async () => {
  const server = await launch();
  expect(refusal([], { PATH: scratch() })).toMatch(/^1 .*Run: sudo apt install redis-server/);
  expect(refusal(["--listen", `127.0.0.1:${server.port}`])).toMatch(/^1 .*is taken.*--listen/);
  expect(refusal(["--data-dir", server.dataDir])).toMatch(/^1 .*Another Roundkeeper.*--data-dir/);
  expect(refusal(["--data-dir", resolve("package.json")])).toMatch(/^1 .*Can't use.*--data-dir/);
});

test("a Redis that is absent or refuses the password gets one line, without the password", async () => {
  const redis = await Redis.launch();
  expect(refusal(["--redis", `redis://127.0.0.1:${await freePort()}`])).toMatch(/^1 .*refused/);
  const line = refusal(["--redis", `redis://:mellon@127.0.0.1:${redis.port}`]);
  expect(line).toMatch(/^1 .*WRONGPASS/);
  expect(line).not.toContain("mellon");
});

test.each([
  ["--listen", "127.0.0.1"],
  ["--listen", "127.0.0.1:99999"],
  ["--redis", "127.0.0.1:1"],
  ["--public-url", "table.test"],
  ["--host-key", "two words"],
  ["--colour", "red"],
])("%s %s exits 2 and names the flag", (flag, value) => {
  expect(refusal([flag, value])).toMatch(new RegExp(`^2 .*${flag}`));
});

test("the printed host link works, and stays the same, under a long data path", async () => {
  const home = join(scratch(), "a long name ".repeat(12).trim());
  const links = [];
  for (let run = 0; run < 2; run++) {
    const env = { ...process.env, XDG_DATA_HOME: home, ROUNDKEEPER_LISTEN: "127.0.0.1:0" };
    const child = spawn(PROGRAM, ["serve"], { env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const link = new URL(/http:\S+/.exec(String(await once(child.stdout, "data")))![0]);
    const headers = { Authorization: `Bearer ${link.hash.slice(1)}` };
    expect((await fetch(`${link.origin}/api/tables`, { headers })).status).toBe(200);
    links.push(link.hash);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([0, null]);
  }
  expect(links[0]).toBe(links[1]);
  expect(statSync(join(home, "roundkeeper/redis")).mode & 0o777).toBe(0o700);
});
