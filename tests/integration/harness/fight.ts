import { expect, onTestFinished } from "vitest";

import { Server } from "../../browser/harness/server";
import { Table } from "../../browser/harness/table";
import { Socket } from "./socket";

/** A server that must stop cleanly when the test ends. Under ASan that includes no leaks. */
export async function launch(flags: string[] = []): Promise<Server> {
  const server = await Server.launch(flags);
  onTestFinished(async () => {
    const wasRunning = server.isRunning;
    await server.dispose();
    if (wasRunning) expect(server.child?.exitCode, server.output).toBe(0);
  });
  return server;
}

/** A table with the DM connected and Mira at 10,000 HP. */
export async function fight(flags: string[] = []) {
  const server = await launch(flags);
  const table = await Table.create(server);
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 10_000 });
  const join = (token = table.keys.dmToken, node = server) => Socket.join(node, table.id, token);
  const hit = { type: "ApplyDamage", combatantId: mira, amount: 1 };
  const hpLost = async () => 10_000 - (await table.combatant(mira)).currentHp!;
  return { server, table, mira, join, hit, hpLost, dm: await join() };
}

export async function http(
  server: Server,
  method: string,
  path: string,
  token?: string,
  body?: unknown,
) {
  const response = await fetch(server.loopback + path, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, body: text ? JSON.parse(text) : undefined };
}
