import type { Command, TableConnection } from "../../clients/reference/connection";

const COMMANDS_PER_FIGHT = 250;
const PARTY = ["Mira", "Borin", "Ilse", "Tam"];
const FOES = [
  { creatureId: "srd52-adult-red-dragon", count: 1, inLair: true },
  { creatureId: "srd52-kobold-warrior", count: 5, sharesInitiative: true },
  { creatureId: "srd52-kobold-warrior", count: 3, hidden: true },
];

/** Each changes the table, however the dice fall. */
function moveAt(step: number, fighters: string[]): Command {
  const combatantId = fighters[Math.floor(step / 5) % fighters.length];
  const moves: Command[] = [
    { type: "ApplyDamage", combatantId, amount: 3 },
    { type: "RollDice", expression: "2d6+3" },
    { type: "ToggleCondition", combatantId, condition: "prone" },
    { type: "ApplyHealing", combatantId, amount: 3 },
    { type: "NextTurn" },
  ];
  return moves[step % moves.length];
}

/** Plays boss fight after boss fight, until exactly `total` commands are acknowledged. */
export async function playCampaign(table: TableConnection, total: number): Promise<void> {
  for (const name of PARTY) {
    await table.send({ type: "AddCombatant", name, side: "party", maxHp: 80, ac: 16 });
  }
  const saved = await table.send({ type: "SaveEncounter", name: "The lair", groups: FOES });

  for (let left = total - PARTY.length - 1; left > 0; left -= COMMANDS_PER_FIGHT) {
    await table.send({ type: "StartEncounter", encounterId: saved!.encounterId! });
    const { order, combatants } = table.state.view!;
    const fighters = order.filter((id) => combatants[id].maxHp !== undefined);
    const commands: Command[] = [
      { type: "StartCombat" },
      ...Array.from({ length: COMMANDS_PER_FIGHT - 3 }, (_, step) => moveAt(step, fighters)),
      { type: "EndCombat" },
    ];
    await Promise.all(commands.slice(0, left - 1).map((command) => table.send(command)));
  }
}
