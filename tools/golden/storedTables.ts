// What a release leaves in Redis and in a backup, and how those tables look.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import type { FightList } from "../../clients/reference/connection";
import type { Server } from "../../tests/browser/harness/server";
import type { RedisWord, Viewer } from "./files";
import { promised } from "./promised";
import type { RecordedTable } from "./RecordedTable";

const COMMITS_PER_KEYFRAME = 500;
const EFFECTS_PER_COMBATANT = 40;
const EFFECTS_TOLD_SINGLY = 1000;

/** Ends so many effects at once that they are stored wholesale. */
export async function endACrowdsEffects(table: RecordedTable): Promise<void> {
  const count = EFFECTS_TOLD_SINGLY / EFFECTS_PER_COMBATANT + 1;
  const rats = { type: "AddCombatant", name: "Rat", count, initiative: 1 } as const;
  const { combatantIds = [] } = await table.send(rats);
  await table.send({ type: "StartCombat" });
  for (let tune = 0; tune < EFFECTS_PER_COMBATANT; tune++)
    await table.send({
      type: "AddEffect",
      combatantIds,
      effect: { name: `Tune ${tune}`, rounds: 2 },
    });
  await table.send({ type: "EndCombat" });
  await table.send({ type: "ClearEncounter" });
}

export async function playPastAKeyframe(table: RecordedTable): Promise<void> {
  const dummy = { type: "AddCombatant", name: "Dummy", maxHp: 999, initiative: 1 } as const;
  const combatantId = await table.add(dummy);
  await table.send({ type: "StartCombat" });
  const command = { type: "ApplyDamage", combatantId, amount: 1 };
  for (let hit = 0; hit < COMMITS_PER_KEYFRAME; hit++)
    await table.route("/commands", "dm", { id: `h${hit}`, command });
}

export async function viewsOf(name: string, table: RecordedTable): Promise<unknown[]> {
  const asked = (["dm", "player", "spectator"] as const)
    .filter((who) => table.links.tokens[who])
    .map((who): [Viewer, string] => [who, ""]);
  const { fights } = await table.route<FightList>("/fights");
  for (const { last } of fights.filter((fight) => fight.isRunning))
    asked.push(["dm", `/timeline/${last - 1}`], ["dm", `/timeline/${last - 1}?as=players`]);
  asked.push(["dm", "/creatures?own=true"]);

  const rows = [];
  for (const [who, path] of asked)
    rows.push({ table: name, who, path, body: promised(await table.route(path, who)) });
  return rows;
}

/** The commands that would put every key of the server's own Redis back. */
export function dumpRedis(server: Server): RedisWord[][] {
  const socket = join(server.dataDir, "redis/redis.sock");
  const ask = <Reply>(...command: string[]): Reply =>
    JSON.parse(execFileSync("redis-cli", ["-s", socket, "--json", ...command]).toString()) as Reply;
  const bytesOf = (key: string, field: string): RedisWord => {
    const line = execFileSync("redis-cli", ["-s", socket, "--raw", "HGET", key, field]);
    return { base64: line.subarray(0, -1).toString("base64") };
  };

  return ask<string[]>("KEYS", "*")
    .sort()
    .flatMap((key): RedisWord[][] => {
      const type = ask<string>("TYPE", key);
      if (type === "string") return [["SET", key, ask<string>("GET", key)]];
      if (type === "list") return [["RPUSH", key, ...ask<string[]>("LRANGE", key, "0", "-1")]];
      if (key.endsWith(":pictures"))
        return ask<string[]>("HKEYS", key).map((id) => ["HSET", key, id, bytesOf(key, id)]);
      if (type === "hash") {
        const fields = Object.entries(ask<Record<string, string>>("HGETALL", key));
        return fields.map((field) => ["HSET", key, ...field]);
      }
      const entries = ask<[string, string[]][]>("XRANGE", key, "-", "+");
      return entries.map(([id, fields]) => ["XADD", key, id, ...fields]);
    });
}
