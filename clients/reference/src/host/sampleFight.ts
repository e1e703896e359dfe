import type { Command, RoundkeeperApi, TableKeys } from "../../connection";

type Send = (command: Command) => ReturnType<RoundkeeperApi["sendCommand"]>;
type Newcomer = Omit<Extract<Command, { type: "AddCombatant" }>, "type">;

async function stageAmbush(send: Send): Promise<void> {
  async function add(newcomer: Newcomer): Promise<string> {
    const result = await send({ type: "AddCombatant", ...newcomer });
    return result!.combatantIds![0]!;
  }

  const mira = await add({ name: "Mira", side: "party", maxHp: 28, ac: 15, initiative: 17 });
  const brann = await add({ name: "Brann", side: "party", maxHp: 34, ac: 18, initiative: 9 });
  const ysolde = await add({ name: "Ysolde", side: "party", maxHp: 20, ac: 12, initiative: 13 });
  const boss = await add({ creatureId: "srd52-goblin-boss", initiative: 19 });
  const goblin = await add({ creatureId: "srd52-goblin-warrior", count: 2, initiative: 11 });
  const wolf = await add({ creatureId: "srd52-dire-wolf", initiative: 15 });
  const lurker = await add({
    creatureId: "srd52-bugbear-warrior",
    initiative: 6,
    hidden: true,
    revealsOnTurn: true,
  });

  const opening: Command[] = [
    { type: "SetNotes", combatantId: lurker, text: "Waits under the bridge for a straggler." },
    { type: "SetTempHp", combatantId: mira, value: 5 },
    { type: "ToggleConcentration", combatantId: ysolde, active: true },
    { type: "StartCombat" },
    { type: "ApplyDamage", combatantId: brann, amount: 19 },
    { type: "ToggleCondition", combatantId: brann, condition: "prone", active: true },
    { type: "ToggleCondition", combatantId: mira, condition: "poisoned", active: true },
    { type: "NextTurn", from: boss },
    { type: "ApplyDamage", combatantId: goblin, amount: 7 },
    { type: "ToggleCondition", combatantId: wolf, condition: "restrained", active: true },
  ];
  for (const command of opening) await send(command);
}

/** Makes a table in mid-fight, by the commands that a DM would have sent. */
export async function createSampleFight(
  api: RoundkeeperApi,
  hostKey: string | undefined,
): Promise<TableKeys> {
  const keys = await api.createTable(hostKey, "Goblin ambush");
  await stageAmbush((command) => api.sendCommand(keys.dmToken, keys.tableId, command));
  return keys;
}
