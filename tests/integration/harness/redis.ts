import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { expect, onTestFinished } from "vitest";

import { freePort } from "../../browser/harness/server";

export const PASSWORD = "p@ss word";
/** The part of a URL that comes before its host. */
export const LOGIN = `:${encodeURIComponent(PASSWORD)}@`;
const DATABASE = "3";

export async function redisCli(...args: string[]): Promise<string> {
  return (await promisify(execFile)("redis-cli", args, { maxBuffer: 2 ** 28 })).stdout.trim();
}

/** The process id of the Redis that a server started for itself. */
export async function privateRedisId(dataDir: string): Promise<number> {
  const info = await redisCli("-s", join(dataDir, "redis/redis.sock"), "INFO", "server");
  return Number(/process_id:(\d+)/.exec(info)![1]);
}

/** A Redis of the test's own, on loopback, with a password. */
export class Redis {
  child?: ChildProcess;
  readonly directory = mkdtempSync(join(tmpdir(), "redis-"));

  protected constructor(
    readonly port: number,
    private readonly settings: string[],
  ) {
    onTestFinished(async () => {
      await this.kill();
      rmSync(this.directory, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  /** Takes more settings as redis-server does. They outrank the durable ones that it starts from. */
  static async launch(...settings: string[]): Promise<Redis> {
    const redis = new Redis(await freePort(), settings);
    await redis.start();
    return redis;
  }

  get place(): string {
    return `127.0.0.1:${this.port}`;
  }

  get url(): string {
    return `redis://${LOGIN}${this.place}/${DATABASE}`;
  }

  async start(): Promise<void> {
    this.child = spawn("redis-server", this.arguments(), { stdio: "ignore" });
    await expect.poll(() => this.call("PING").catch(() => "")).toBe("PONG");
  }

  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    this.child = undefined;
  }

  call(...command: string[]): Promise<string> {
    const database = this.settings.includes("--cluster-enabled") ? "0" : DATABASE;
    return redisCli("-p", `${this.port}`, "-a", PASSWORD, "-n", database, ...command);
  }

  protected arguments(): string[] {
    return [
      ...["--bind", "127.0.0.1", "--port", `${this.port}`, "--dir", this.directory],
      ...["--appendonly", "yes", "--appendfsync", "always", "--save", ""],
      ...["--requirepass", PASSWORD, "--masterauth", PASSWORD, "--repl-diskless-sync-delay", "0"],
      ...this.settings,
    ];
  }
}
