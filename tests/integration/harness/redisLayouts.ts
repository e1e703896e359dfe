// Redis as people run it: behind TLS, with a replica, under Sentinel and as a Cluster.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "vitest";

import { freePort } from "../../browser/harness/server";
import { scratchPath } from "./program";
import { LOGIN, PASSWORD, Redis, redisCli } from "./redis";

/** A self-signed certificate for 127.0.0.1, unless another name is given. */
export function certificate(name = "IP:127.0.0.1") {
  const [cert, key] = [scratchPath("cert.pem"), scratchPath("key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1".split(" ");
  const subject = ["-subj", "/CN=test", "-addext", `subjectAltName=${name}`];
  execFileSync("openssl", [...request, ...subject, "-out", cert, "-keyout", key], {
    stdio: "ignore",
  });
  return { cert, key };
}

/** Returns a URL with no query. This Redis wants the same certificate from its clients. */
export async function behindTls({ cert, key }: { cert: string; key: string }): Promise<string> {
  const port = `${await freePort()}`;
  const files = ["--tls-cert-file", cert, "--tls-key-file", key, "--tls-ca-cert-file", cert];
  await Redis.launch("--tls-port", port, ...files);
  return `rediss://${LOGIN}127.0.0.1:${port}`;
}

export async function withReplica() {
  const primary = await Redis.launch();
  const replica = await Redis.launch("--replicaof", "127.0.0.1", `${primary.port}`);
  await expect.poll(() => replica.call("INFO", "replication")).toContain("link_status:up");
  return { primary, replica };
}

class Sentinel extends Redis {
  static async watching(primary: Redis): Promise<Sentinel> {
    const sentinel = new Sentinel(await freePort(), []);
    const settings = [
      `bind 127.0.0.1\nport ${sentinel.port}\nrequirepass "${PASSWORD}"`,
      `sentinel monitor main 127.0.0.1 ${primary.port} 1`,
      `sentinel auth-pass main "${PASSWORD}"`,
      "sentinel down-after-milliseconds main 1000",
      "sentinel failover-timeout main 3000",
    ];
    writeFileSync(sentinel.arguments()[0], settings.join("\n"));
    await sentinel.start();
    return sentinel;
  }

  call(...command: string[]): Promise<string> {
    return redisCli("-p", `${this.port}`, "-a", PASSWORD, ...command);
  }

  protected arguments(): string[] {
    return [join(this.directory, "sentinel.conf"), "--sentinel"];
  }
}

/** The URL's first Sentinel is one that isn't there. */
export async function underSentinel() {
  const { primary, replica } = await withReplica();
  const sentinel = await Sentinel.watching(primary);
  await expect
    .poll(() => sentinel.call("SENTINEL", "REPLICAS", "main"))
    .toContain("master-link-status\nok");
  const places = `127.0.0.1:${await freePort()},${sentinel.place}`;
  const query = `sentinel-password=${encodeURIComponent(PASSWORD)}`;
  return { primary, replica, url: `redis+sentinel://${LOGIN}${places}/main/3?${query}` };
}

/** Two primaries, of which the first starts with every slot. */
export async function cluster() {
  const member = async () => {
    const bus = `${await freePort()}`;
    const redis = await Redis.launch("--cluster-enabled", "yes", "--cluster-port", bus);
    return Object.assign(redis, { bus, id: await redis.call("CLUSTER", "MYID") });
  };
  const [from, to] = [await member(), await member()];
  await from.call("CLUSTER", "ADDSLOTSRANGE", "0", "16383");
  await from.call("CLUSTER", "MEET", "127.0.0.1", `${to.port}`, to.bus);
  for (const each of [from, to]) {
    await expect.poll(() => each.call("CLUSTER", "INFO")).toMatch(/state:ok[^]*known_nodes:2/);
    await expect.poll(() => each.call("CLUSTER", "NODES")).not.toContain("handshake");
  }
  return { from, to, url: `redis+cluster://${LOGIN}${from.place}` };
}
