import type { Character, Command, RoundkeeperApi, TableKeys } from "../../connection";
import { BRANN, MIRA, YSOLDE } from "./sampleParty";

type Send = (command: Command) => ReturnType<RoundkeeperApi["sendCommand"]>;
type Newcomer = Omit<Extract<Command, { type: "AddCombatant" }>, "type">;

async function stageAmbush(send: Send): Promise<void> {
  async function add(newcomer: Newcomer): Promise<string> {
    const result = await send({ type: "AddCombatant", ...newcomer });
    return result!.combatantIds![0]!;
  }

  async function enlist(character: Character, initiative: number): Promise<string> {
    const combatantId = (await send({ type: "CreateCharacter", character }))!.combatantIds![0]!;
    await send({ type: "SetInitiative", combatantId, value: initiative });
    return combatantId;
  }

  const mira = await enlist(MIRA, 17);
  const brann = await enlist(BRANN, 9);
  const ysolde = await enlist(YSOLDE, 13);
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
