// Sheets, levels and rests, and who may sit at the table.
import type { Character } from "../../clients/reference/connection";
import { ILSE, MIRA, ODO } from "./cast";
import type { RecordedTable } from "./RecordedTable";

const TWO_CLASSES: Character = {
  ...{ ...MIRA, name: "Tam", class: "fighter", level: 4, xp: 2700 },
  abilities: { STR: 15, DEX: 13, CON: 13, INT: 13, WIS: 11, CHA: 9 },
  classes: [
    { class: "fighter", level: 2 },
    { class: "rogue", level: 2 },
  ],
};

async function characters(table: RecordedTable): Promise<void> {
  await table.send({ type: "SetRules", edition: "2014", playerLevels: "approve" });
  const wear = { damage: 20, tempHp: 2 };
  const combatantId = await table.add({ type: "CreateCharacter", character: TWO_CLASSES, wear });
  await table.takeSeat("Robin", combatantId);
  const tam = { combatantId };
  const sheet = async () => (await table.view()).characters[combatantId]!;

  for (const accept of [false, true]) {
    const { character: was } = await sheet();
    const character = { ...was, xp: 3000 };
    await table.send({ type: "EditCharacter", ...tam, character, was, isImport: false }, "player");
    await table.send({ type: "ResolveCharacter", ...tam, accept, was: (await sheet()).proposed });
  }
  await table.send({ type: "ChangeUses", ...tam, counter: "Second Wind", by: -1 }, "player");
  for (const sides of [10, 8, 8])
    await table.send({ type: "SpendHitDie", ...tam, sides, roll: 2 }, "player");
  await table.send({ type: "SetExhaustion", ...tam, level: 1, was: 0 }, "player");
  await table.send({ type: "ShortRest", ...(await table.unchanged()) });
  await table.send({ type: "LongRest", ...(await table.unchanged()) });
  await table.send({ type: "SetRules", advancement: "milestone" });
  await table.send({ type: "GrantLevel", ...(await table.unchanged()) });
  const choices = { class: "fighter", takesSuggestions: true };
  await table.send({ type: "LevelUp", ...tam, level: 5, choices }, "player");

  await table.sendUndoRedo({ type: "SitOut", ...tam });
  await table.send({ type: "ReturnToPlay", absentId: combatantId }, "player");
}

async function seats(table: RecordedTable): Promise<void> {
  const join = { type: "AddCombatant", side: "party", maxHp: 20 } as const;
  const brann = await table.add({ ...join, name: "Brann" });
  const ilse = await table.add({ type: "CreateCharacter", character: { ...ILSE, spells: [] } });
  const seatId = await table.takeSeat("Robin");
  await table.takeSeat("Sam", brann);
  await table.send({ type: "AskForCombatant", combatantId: brann }, "player");
  await table.send({ type: "AnswerSeatRequest", seatId, accept: true, combatantId: brann });
  await table.send({ type: "AssignSeat", combatantId: ilse, seatId });
  const late = await table.takeSeat("Kit", undefined, ilse);
  await table.send({ type: "AnswerSeatRequest", seatId: late, accept: false });
  await table.send({ type: "LockTable", locked: true });
  await table.send({ type: "SitOut", combatantId: brann }, "player");
}

async function figures(table: RecordedTable): Promise<void> {
  await table.send({ type: "SetRules", ruleset: "basic-fantasy" });
  const combatantId = await table.add({ type: "CreateCharacter", character: ODO });
  await table.takeSeat("Robin", combatantId);
  const turning = { combatantId, figure: "skeleton", roll: 14, secret: false };
  await table.send({ type: "RollFigure", ...turning }, "player");
}

export const CHARACTER_SCENES = { characters, seats, figures };
