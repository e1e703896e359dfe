import { expect, onTestFinished } from "vitest";

import { Server, type ServerOptions } from "../../browser/harness/server";
import { Table } from "../../browser/harness/table";
import { checkedFetch } from "./checkedFetch";
import { Socket } from "./socket";

/** A server that must stop cleanly when the test ends. Under ASan that includes no leaks. */
export async function launch(flags: string[] = [], options: ServerOptions = {}): Promise<Server> {
  const server = await Server.launch(flags, options);
  onTestFinished(async () => {
    const wasRunning = server.isRunning;
    await server.dispose();
    if (wasRunning) expect(server.child?.exitCode, server.output).toBe(0);
  });
  return server;
}

/** A table with the DM connected and Mira at 10,000 HP. */
export async function fight(flags: string[] = [], options: ServerOptions = {}) {
  const server = await launch(flags, options);
  const table = await Table.create(server);
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 10_000 });
  const join = (token = table.keys.dmToken, node = server) => Socket.join(node, table.id, token);
  const hit = { type: "ApplyDamage", combatantId: mira, amount: 1 };
  const hpLost = async () => 10_000 - (await table.combatant(mira)).currentHp!;
  const seat = async (claim: object = {}) => {
    const seats = `/api/tables/${table.id}/seats`;
    const request = { name: "Robin", ...claim };
    return (await http(server, "POST", seats, table.keys.inviteToken, request)).body;
  };
  return { server, table, mira, join, hit, hpLost, seat, dm: await join() };
}

export async function http(
  server: Server,
  method: string,
  path: string,
  token?: string,
  body?: unknown,
  headers: Record<string, string> = {},
) {
  const response = await checkedFetch(server.loopback + path, {
    method,
    headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, body: response.body };
}
