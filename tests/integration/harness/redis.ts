import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { expect, onTestFinished } from "vitest";

import { freePort } from "../../browser/harness/server";

const PASSWORD = "p@ss word";
const DATABASE = "3";

export async function redisCli(...args: string[]): Promise<string> {
  return (await promisify(execFile)("redis-cli", args)).stdout.trim();
}

/** A Redis of the test's own, on loopback, with a password. */
export class Redis {
  child?: ChildProcess;
  private readonly directory = mkdtempSync(join(tmpdir(), "redis-"));

  private constructor(readonly port: number) {}

  static async launch(): Promise<Redis> {
    const redis = new Redis(await freePort());
    onTestFinished(async () => {
      await redis.kill();
      rmSync(redis.directory, { recursive: true, force: true });
    });
    await redis.start();
    return redis;
  }

  get url(): string {
    return `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${this.port}/${DATABASE}`;
  }

  async start(): Promise<void> {
    const place = ["--bind", "127.0.0.1", "--port", `${this.port}`, "--dir", this.directory];
    const durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
    this.child = spawn("redis-server", [...place, ...durable, "--requirepass", PASSWORD], {
      stdio: "ignore",
    });
    await expect.poll(() => this.call("PING").catch(() => "")).toBe("PONG");
  }

  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    this.child = undefined;
  }

  call(...command: string[]): Promise<string> {
    return redisCli("-p", `${this.port}`, "-a", PASSWORD, "-n", DATABASE, ...command);
  }
}
