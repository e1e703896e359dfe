import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { RoundkeeperApi } from "../../clients/reference/connection";
import { freePort, HOST_KEY, PROGRAM } from "../../tests/browser/harness/server";
import type { Contestant } from "./load";
import { OTHER_CORE, SERVER_CORE, startOn, stop } from "./processes";
import { FULL_HP, setUpTable, type TableOptions } from "./tables";

const DURABLE = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];

async function startRedis() {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "roundkeeper-bench-"));
  const place = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder];
  const child = await startOn(OTHER_CORE, port, ["redis-server", ...place, ...DURABLE]);
  return { port, child, folder };
}

async function startNode(redisPort: number, flags: string[]) {
  const port = await freePort();
  const place = ["--listen", `127.0.0.1:${port}`, "--redis", `redis://127.0.0.1:${redisPort}`];
  const access = ["--host-key", HOST_KEY, "--no-rate-limits"];
  const child = await startOn(SERVER_CORE, port, [PROGRAM, "serve", ...place, ...access, ...flags]);
  const api = new RoundkeeperApi(`http://127.0.0.1:${port}`);
  await api.listTables(HOST_KEY);
  return { port, child, api };
}

export async function startRoundkeeper({ nodeCount = 1, flags = [] as string[] } = {}) {
  const redis = await startRedis();
  const nodes: Awaited<ReturnType<typeof startNode>>[] = [];
  async function addNode() {
    const node = await startNode(redis.port, flags);
    nodes.push(node);
    return node;
  }
  while (nodes.length < nodeCount) await addNode();
  const counter = { counterKey: '"currentHp":', counterStart: FULL_HP, counterStep: -1 };
  const contestant = {
    serverPids: nodes.map((node) => node.child.pid!),
    redisPids: [redis.child.pid!],
    dialect: { updateMarker: '{"type":"update"', ...counter },
    planTable: (sockets: number, options: TableOptions = {}) =>
      setUpTable(nodes[0], sockets, options),
    async stop() {
      for (const { child } of [...nodes, redis]) await stop(child);
      rmSync(redis.folder, { recursive: true, force: true, maxRetries: 5 });
    },
  } satisfies Contestant;
  return { ...contestant, nodes, addNode, redisPort: redis.port };
}
