// Seeking in a long log, on the real program and Redis. Run: npm run bench:timeline [-- COMMANDS]
import { cpus } from "node:os";

import WebSocket from "ws";

import { TableConnection, type SocketConstructor } from "../../clients/reference/connection";
import { Server } from "../../tests/browser/harness/server";
import { Table } from "../../tests/browser/harness/table";
import { percentile } from "../client/figures";
import { playCampaign } from "./campaign";

const FEWEST_COMMANDS = 100;
const SEEKS = 1_000;
const RECAPS = 50;
// Its multiples spread evenly over a log without ever settling into the keyframes' stride.
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times `work` at places spread from 0 up to `size`. */
async function timeAcross(
  size: number,
  count: number,
  work: (place: number) => Promise<unknown>,
): Promise<string> {
  const samples: number[] = [];
  for (let index = 0; index < count; index++) {
    samples.push(await timeMs(() => work(Math.floor(((index * GOLDEN_RATIO) % 1) * size))));
  }
  const [median, p99, worst] = [0.5, 0.99, 1].map((part) => percentile(samples, part).toFixed(1));
  return `median ${median} ms, p99 ${p99} ms, worst ${worst} ms (${count} samples)`;
}

async function fill(server: Server, table: Table, commands: number): Promise<void> {
  const connection = new TableConnection({
    baseUrl: server.loopback,
    tableId: table.id,
    token: table.keys.dmToken,
    WebSocket: WebSocket as unknown as SocketConstructor,
  });
  try {
    await playCampaign(connection, commands);
  } finally {
    connection.close();
  }
}

async function measure(server: Server, commands: number): Promise<void> {
  const { api } = server;
  const table = await Table.create(server);
  const dm = [table.keys.dmToken, table.id] as const;

  const fillSeconds = ((await timeMs(() => fill(server, table, commands))) / 1_000).toFixed(1);
  const fights = await api.listFights(...dm);
  const { last } = fights[fights.length - 1];
  console.log(`${commands} commands in ${fillSeconds} s: ${fights.length} fights, ${last} commits`);

  for (const audience of ["dm", "players"] as const) {
    const spread = await timeAcross(last, SEEKS, (place) => api.frame(...dm, place + 1, audience));
    console.log(`Seek, as ${audience}: ${spread}`);
  }
  const recap = (place: number) => api.recap(...dm, fights[place].first, "dm");
  console.log(`Recap of a fight: ${await timeAcross(fights.length, RECAPS, recap)}`);

  // The crash comes first, since a clean stop leaves a fresh snapshot.
  for (const signal of ["SIGKILL", "SIGTERM"] as const) {
    await server.kill(signal);
    const startMs = await timeMs(() => server.start());
    const openMs = await timeMs(() => table.view());
    console.log(
      `After ${signal}: the server is ready in ${startMs.toFixed(0)} ms, ` +
        `and the table opens in ${openMs.toFixed(1)} ms`,
    );
  }
}

const commands = Number(process.argv[2] ?? 100_000);
if (!Number.isInteger(commands) || commands < FEWEST_COMMANDS) {
  console.error(`The count of commands must be a whole number, at least ${FEWEST_COMMANDS}.`);
  process.exit(2);
}

const server = await Server.launch();
try {
  console.log(`${cpus().length} × ${cpus()[0].model}`);
  await measure(server, commands);
} finally {
  await server.dispose();
}
