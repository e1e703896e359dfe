// Initiative, ties and turns, and the guards that make a stale command harmless.
import { MIRA } from "./cast";
import type { RecordedTable } from "./RecordedTable";

async function turns(table: RecordedTable): Promise<void> {
  await table.send({ type: "SetRules", turnSeconds: 60, breaksTiesByDexterity: true });
  const join = { type: "AddCombatant", maxHp: 10 } as const;
  const brann = await table.add({ ...join, name: "Brann", side: "party", initiativeModifier: 2 });
  await table.takeSeat("Robin", brann);
  const hero = { combatantId: brann };
  await table.send({ type: "RequestInitiative", ...(await table.unchanged()) });
  await table.send({ type: "RollInitiative", ...hero, roll: 15, ifMissing: true }, "player");
  const eel = await table.add({ ...join, name: "Eel", initiative: 9, initiativeModifier: 3 });
  const crab = await table.add({ ...join, name: "Crab", initiative: 9, initiativeModifier: 1 });
  await table.send({ type: "StartCombat" });
  await table.send({ type: "ReorderTie", combatantIds: [crab, eel] });

  await table.send({ type: "SetReaction", combatantId: crab, used: true });
  await table.send({ type: "NextTurn", from: brann, round: 1 });
  await table.send({ type: "PreviousTurn", from: crab, round: 1 });
  await table.send({ type: "SetInitiative", combatantId: eel, value: 18 });
  await table.send({ type: "RestartRound", round: 1 });

  await table.send({ type: "SetNotes", combatantId: eel, text: "Bites twice", was: "" });
  const none = { resistances: [], immunities: [], vulnerabilities: [] };
  await table.send({ type: "SetDefenses", ...hero, ...none, resistances: ["cold"], was: none });
  await table.send({ type: "ApplyDamage", ...hero, amount: 10 });
  const was = { successes: 0, failures: 0 };
  await table.send({ type: "RollDeathSave", ...hero, roll: 12, round: 1, was }, "player");
  const tally = { successes: 1, failures: 1, was: { ...was, successes: 1 } };
  await table.send({ type: "SetDeathSaves", ...hero, ...tally });
}

/** With one combatant, the order is the same for any dice. */
async function rerolledInitiative(table: RecordedTable): Promise<void> {
  await table.send({ type: "SetRules", rerollsInitiative: true });
  const combatantId = await table.add({ type: "CreateCharacter", character: MIRA });
  await table.send({ type: "SetInitiative", combatantId, value: 10 });
  await table.send({ type: "StartCombat" });
  table.isLeftToChance = true;
  await table.send({ type: "NextTurn" });
}

export const TURN_SCENES = { turns, "rerolled-initiative": rerolledInitiative };
