import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import { TableConnection, type SocketConstructor } from "../../clients/reference/connection";
import type { Server } from "../../tests/browser/harness/server";
import type { Table } from "../../tests/browser/harness/table";

const PAUSE_MS = 10;

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Plays at a table for as long as `work` runs, and returns each command's time to its ack. */
export async function latenciesDuring(
  server: Server,
  tables: Table[],
  work: () => Promise<unknown>,
): Promise<number[][]> {
  const connections = tables.map(
    (table) =>
      new TableConnection({
        baseUrl: server.loopback,
        tableId: table.id,
        token: table.keys.dmToken,
        WebSocket: WebSocket as unknown as SocketConstructor,
      }),
  );
  const roll = (table: TableConnection): Promise<number> =>
    timeMs(() => table.send({ type: "RollDice", expression: "2d6+3" }));
  let isWorking = true;

  async function play(table: TableConnection): Promise<number[]> {
    const samples: number[] = [];
    while (isWorking) {
      samples.push(await roll(table));
      await sleep(PAUSE_MS);
    }
    return samples;
  }

  try {
    await Promise.all(connections.map(roll));
    const playing = Promise.all(connections.map(play));
    await work().finally(() => (isWorking = false));
    return await playing;
  } finally {
    for (const connection of connections) connection.close();
  }
}
