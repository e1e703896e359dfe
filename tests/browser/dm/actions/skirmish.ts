import type { Command } from "../../../../clients/reference/connection";
import type { Stage } from "../../harness/stage";
import type { Table } from "../../harness/table";
import { Fight } from "../fight";

export const HEROES = ["Brak", "Mira", "Odo"];

export interface Skirmish {
  table: Table;
  dm: Fight;
  foe: string;
  heroes: Record<string, string>;
}

/** A foe whose turn it is, against three with 200 HP whom only a natural 1 misses. */
export async function skirmish(stage: Stage, foeFields: object, hero = {}): Promise<Skirmish> {
  const table = await stage.newTable();
  const foe = await table.add({ initiative: 20, ...foeFields });
  const heroes: Record<string, string> = {};
  for (const [place, name] of HEROES.entries()) {
    const figures = { maxHp: 200, ac: 2, initiative: 10 - place };
    heroes[name] = await table.add({ name, side: "party", ...figures, ...hero });
  }
  await table.send({ type: "StartCombat" });
  return { table, foe, heroes, dm: await Fight.open(stage, table) };
}

/** Seats a player with a fighter, and returns a way to swing their longsword for 7 damage. */
export async function seatedFighter(stage: Stage, table: Table) {
  const abilities = { STR: 15, DEX: 13, CON: 15, INT: 9, WIS: 9, CHA: 9 };
  const character = { name: "Vex", species: "human", class: "fighter", level: 1, abilities };
  const created = await table.send({
    type: "CreateCharacter",
    character: { ruleset: "5e", weapons: ["longsword"], ...character },
  });
  const [combatantId] = created.combatantIds;
  const { api } = stage.server;
  const seat = await api.takeSeat(table.keys.inviteToken, table.id, { name: "Sam", combatantId });
  return (targetId: string, face: number) => {
    const swing: Command = {
      type: "UseAction",
      combatantId,
      action: "Longsword",
      targetIds: [targetId],
      rolls: [face],
      damage: [{ amount: 7 }],
    };
    return api.sendCommand(seat.token, table.id, swing);
  };
}
