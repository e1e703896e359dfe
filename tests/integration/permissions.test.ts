// Walks every command in the schema and every route in the source, so that a new one can't be
// left open: whatever these lists don't name must be refused.
import { readdirSync, readFileSync } from "node:fs";

import { expect, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { checkedFetch } from "./harness/checkedFetch";
import { OPERATIONS, published } from "./harness/contract";
import { fight, http } from "./harness/fight";
import { transfer } from "./harness/library";
import { Socket } from "./harness/socket";

const FOR_OWN_COMBATANT = `SetMaxHp SetCurrentHp SetTempHp ApplyHealing ApplyDamage RollDeathSave
  ToggleCondition AddEffect RemoveEffect SetExhaustion ToggleConcentration RollSave RollCheck
  RollAttack RollDamage AnswerPrompt SetReaction EditCharacter LevelUp SetSpellSlots SpendHitDie
  SetInitiative RollInitiative EndTurn ChangeSpellSlots SitOut UseAction EndSpell ReadyEffect
  RollFigure ChangeUses SetPortrait`.split(/\s+/);
const FOR_ANY_PLAYER = [
  "RollDice",
  "CreateCharacter",
  "RollAbilityScores",
  "ClaimCombatant",
  "AskForCombatant",
  "ReturnToPlay",
  "AimAgain",
];
const NOT_FOR_THE_DM = ["TakeSeat", "ClaimCombatant", "AskForCombatant"];

const ANYONE = "anyone";
const ROUTES: Record<string, string> = {
  "GET /healthz": ANYONE,
  "GET /readyz": ANYONE,
  "GET /api/server": ANYONE,
  "GET /api/rules": ANYONE,
  "GET /api/creatures": ANYONE,
  "GET /api/creatures/*": ANYONE,
  "GET /api/spells": ANYONE,
  "GET /api/spells/*": ANYONE,
  "POST /api/characters/preview": ANYONE,
  "POST /api/characters/read": ANYONE,
  "POST /api/characters/file": ANYONE,
  "POST /api/characters/level-up": ANYONE,
  "POST /api/tables/*/characters/read": "dm player",
  "POST /api/pairings": ANYONE,
  "GET /api/tables/*/socket": ANYONE,
  "GET /api/pairings/current": "pairing",
  "GET /api/tables": "host",
  "POST /api/tables": "host",
  "POST /api/restorations": "host",
  "PATCH /api/tables/*": "host",
  "GET /api/tables/*": "dm player spectator",
  "POST /api/tables/*/commands": "dm player",
  "GET /api/tables/*/shown-invite": "dm spectator",
  "POST /api/tables/*/pictures": "dm player",
  "GET /api/tables/*/pictures/*": "dm player spectator",
  "GET /api/tables/*/invitation": "invite",
  "POST /api/tables/*/seats": "invite",
  "GET /api/tables/*/seats/*": "dm",
  "GET /api/tables/*/links": "host dm",
  "POST /api/tables/*/links/*": "host dm",
  "GET /api/tables/*/export": "host dm",
  "POST /api/tables/*/screens": "dm",
  "POST /api/tables/*/difficulty": "dm",
  "POST /api/tables/*/rehearsals": "dm",
  "DELETE /api/tables/*/rehearsals": "dm",
  "POST /api/tables/*/previews": "dm",
  "GET /api/tables/*/fights": "dm",
  "GET /api/tables/*/fights/*/recap": "dm",
  "GET /api/tables/*/timeline/*": "dm",
  "GET /api/tables/*/events": "dm",
  "GET /api/tables/*/library": "dm",
  "POST /api/tables/*/imports": "dm",
  "GET /api/tables/*/spells": "dm player",
  "GET /api/tables/*/spells/*": "dm player",
  "POST /api/tables/*/spells/imports": "dm",
  "GET /api/tables/*/creatures": "dm",
  "POST /api/tables/*/creatures": "dm",
  "GET /api/tables/*/creatures/*": "dm",
  "PUT /api/tables/*/creatures/*": "dm",
  "DELETE /api/tables/*/creatures/*": "dm",
  "GET /api/tables/*/creature-sources": "dm",
  "POST /api/tables/*/creature-deletions": "dm",
  "POST /api/tables/*/creature-rereadings": "dm",
  "POST /api/tables/*/creature-drafts/features": "dm",
  "POST /api/tables/*/creature-drafts/stat-block": "dm",
  "GET /api/tables/*/creature-drafts/starter": "dm",
  "GET /api/shared-library/library": "host",
  "POST /api/shared-library/imports": "host",
  "GET /api/shared-library/creatures": "host",
  "POST /api/shared-library/creatures": "host",
  "GET /api/shared-library/creatures/*": "host",
  "PUT /api/shared-library/creatures/*": "host",
  "DELETE /api/shared-library/creatures/*": "host",
  "GET /api/shared-library/creature-sources": "host",
  "POST /api/shared-library/creature-deletions": "host",
  "POST /api/shared-library/creature-rereadings": "host",
  "POST /api/shared-library/creature-drafts/features": "host",
  "POST /api/shared-library/creature-drafts/stat-block": "host",
  "GET /api/shared-library/creature-drafts/starter": "host",
  "DELETE /api/tables/*": "host", // last, since it takes the table away
};

const { $defs } = published("protocol.schema.json");

/** The least that a schema accepts, aimed at one combatant. */
function sample(schema: any, combatantId: string): any {
  if (schema.$ref) return sample($defs[schema.$ref.split("/").at(-1)], combatantId);
  if (schema.anyOf) return sample(schema.anyOf[0], combatantId);
  if (schema.const ?? schema.enum) return schema.const ?? schema.enum.at(-1);
  if (schema.type !== "object") return { integer: 1, boolean: true, string: "1" }[schema.type];
  const fields = (schema.required ?? []).map((name: string) => [
    name,
    name === "combatantId" ? combatantId : sample(schema.properties[name], combatantId),
  ]);
  if (schema.properties.combatantIds) fields.push(["combatantIds", [combatantId]]);
  if (schema.properties.name) fields.push(["name", "Bane"]);
  return Object.fromEntries(fields);
}

/** A table with a token of every kind. Those that no longer work, or never did, are `dead`. */
async function tableWithTokens() {
  const { server, table: first, mira, seat } = await fight(["--verbose"]);
  const revoked = await seat();
  const player = await seat({ combatantId: mira });
  const neighbour = await seat();
  await first.send({ type: "RevokeSeat", seatId: revoked.seatId });
  for (const link of ["dm", "spectator", "invite"])
    await http(server, "POST", `/api/tables/${first.id}/links/${link}`, HOST_KEY);
  const table = await Table.find(server, first.id);
  const { dmToken, spectatorToken, inviteToken } = table.keys;
  const live = {
    dm: dmToken,
    player: player.token,
    spectator: spectatorToken,
    invite: inviteToken,
    host: HOST_KEY,
    pairing: (await http(server, "POST", "/api/pairings")).body.token,
  };
  const dead = {
    none: undefined,
    revokedSeat: revoked.token,
    oldDm: first.keys.dmToken,
    oldSpectator: first.keys.spectatorToken,
    oldInvite: first.keys.inviteToken,
    otherTable: (await Table.create(server)).keys.dmToken,
    forged: spectatorToken.replace(/^s/, "d"),
  };
  return { server, table, mira, live, dead, neighbour: neighbour.token };
}

const isRefusal = (status: number) => status === 401 || status === 403;

test("every command is refused to all but those who may send it", async () => {
  const { server, table, live, dead, neighbour, mira } = await tableWithTokens();
  const path = `/api/tables/${table.id}/commands`;
  const commands = $defs.Command.oneOf.map((schema: any) => sample(schema, mira));
  expect(commands.length).toBeGreaterThan(60);

  // The DM goes last, since its commands take Mira away from her player.
  const senders = Object.entries({ ...dead, neighbour, ...live }).sort(([who]) =>
    who === "dm" ? 1 : -1,
  );
  const lists: Record<string, string[]> = {
    player: [...FOR_OWN_COMBATANT, ...FOR_ANY_PLAYER],
    neighbour: FOR_ANY_PLAYER,
    dm: commands.map(({ type }: any) => type).filter((type: any) => !NOT_FOR_THE_DM.includes(type)),
  };
  for (const [who, token] of senders) {
    const admitted = [];
    for (const command of commands) {
      const { status } = await http(server, "POST", path, token, { id: command.type, command });
      if (!isRefusal(status)) admitted.push(command.type);
    }
    expect(admitted.sort(), who).toEqual([...(lists[who] ?? [])].sort());
    // Her player has just sat her out.
    if (who === "player") await table.send({ type: "ReturnToPlay", absentId: mira });
  }
});

test("the source and the OpenAPI document have the routes and roles of this list", () => {
  const source = readdirSync("src/server/routes")
    .map((name) => readFileSync(`src/server/routes/${name}`, "utf8"))
    .join();
  const inSource = [...source.matchAll(/(?:"([A-Z]+)", )?"(\/api\/[^"]+|\/[a-z]+z)"/g)].map(
    ([, method = "GET", pattern]) => `${method} ${pattern}`,
  );
  expect(Object.keys(ROUTES).sort()).toEqual(inSource.sort());

  const documented = OPERATIONS.map(({ method, path, security }) => [
    `${method} ${path.replace(/\{\w+\}/g, "*")}`,
    security.flatMap(Object.keys).join(" ") || ANYONE,
  ]);
  expect(Object.fromEntries(documented)).toEqual(ROUTES);
});

test("every route is refused to all but its roles, and no token reaches the log", async () => {
  const { server, table, live, dead } = await tableWithTokens();
  const tokens = Object.entries({ ...dead, ...live });
  for (const [who, token] of tokens) {
    const socket = await Socket.hello(server, table.id, token ?? "");
    const welcome = ["dm", "player", "spectator"].includes(who)
      ? (await socket.next((message) => message.type === "welcome")).role
      : await socket.closed;
    expect([who, 4401]).toContain(welcome);
  }
  const { text: exported } = await transfer(server, `/api/tables/${table.id}/export`, live.dm);

  await table.send({ type: "SetScreen", showsInvite: true });
  const bodies: Record<string, object> = {
    commands: { id: "c", command: { type: "RollDice", expression: "1d6" } },
    rehearsals: { groups: [{ name: "Rat", count: 1, maxHp: 1 }], runs: 1 },
    previews: { type: "ReturnTo", position: 1 },
  };
  for (const [route, roles] of Object.entries(ROUTES)) {
    const [method, pattern] = route.split(" ");
    const path = pattern
      .replace("*", table.id)
      .replace("links/*", "links/spectator")
      .replace("*", "1");
    const sent = bodies[route.split("/").at(-1)!] ?? { name: "x" };
    const admitted = [];
    for (const [who, token] of tokens) {
      const { status } = await checkedFetch(server.loopback + path, {
        method,
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        body: method === "GET" ? undefined : JSON.stringify(sent),
      });
      if (!isRefusal(status)) admitted.push(who);
    }
    const wanted = roles === ANYONE ? tokens.map(([who]) => who) : roles.split(" ");
    expect(admitted.sort(), route).toEqual(wanted.sort());
  }

  const log = server.output.replace(/^ *Host link.*$/m, "");
  for (const [who, token] of tokens.slice(1)) expect(log + exported, who).not.toContain(token);
});
