// Runs the load generator. bench/load/plan.hpp explains these types.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { OTHER_CORE } from "./processes";

export interface Seat {
  port: number;
  path: string;
  greeting: { send?: string; await?: string }[];
}

export interface TablePlan {
  seats: Seat[];
  crowd: number;
  moves: { command: string; expect?: string }[];
}

export interface Phase {
  inFlight?: number;
  perSecond?: number;
  commands?: number;
  warmUpMs?: number;
  measureMs?: number;
}

/** A server that is running, and how to make tables on it. */
export interface Contestant {
  serverPids: number[];
  redisPids: number[];
  dialect: object;
  planTable(sockets: number): Promise<TablePlan>;
  stop(): Promise<void>;
}

type Latency = Record<"medianUs" | "p99Us" | "worstUs", number>;

export interface Figures {
  commands: number;
  elapsedUs: number;
  serverCpuUs: number;
  redisCpuUs: number;
  generatorCpuUs: number;
  serverGrowthBytes: number;
  lastDelivery: Latency;
  seatsBeforeCrowd: Latency;
  lastOfCrowd: Latency;
}

export const perSecond = (run: Figures): number => (run.commands / run.elapsedUs) * 1e6;
export const cpuUsEach = (run: Figures): number => run.serverCpuUs / run.commands;

export async function runLoad(
  { serverPids, redisPids, dialect }: Contestant,
  plans: TablePlan[],
  ...wanted: Phase[]
): Promise<Figures[]> {
  const tables = plans.map(({ seats, crowd, moves }) => ({ seats, crowd, moves }));
  const phases = wanted.map((phase) => ({ warmUpMs: 1_000, measureMs: 3_000, ...phase }));
  const run = promisify(execFile)("taskset", ["-c", OTHER_CORE, "build/release/load-generator"]);
  run.child.stdin!.end(JSON.stringify({ serverPids, redisPids, dialect, tables, phases }));
  const lines = (await run).stdout.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** A phase that plays this many commands at every table, as fast as it can. */
export function filling(commands: number): Phase {
  return { inFlight: 50, commands, warmUpMs: 0, measureMs: 300_000 };
}
