// A fight left with as much as possible pending, and how it goes on.
import type { Command } from "../../clients/reference/connection";
import { ambush, fillLibrary, ILSE, makeCreatureInEditor } from "./cast";
import type { RecordedTable } from "./RecordedTable";

async function repeat(table: RecordedTable, times: number, command: Command): Promise<void> {
  for (let count = 0; count < times; count++) await table.send(command);
}

/** Sends Undo or Redo until there is nothing left, and returns how often. */
async function exhaust(table: RecordedTable, type: "Undo" | "Redo"): Promise<number> {
  let count = 0;
  for (; (await table.view())[type === "Undo" ? "undoLabel" : "redoLabel"]; count++)
    await table.send({ type });
  return count;
}

/**
 * The order is Ilse, the wyrm, Brann, a hidden Stalker and a hidden Lurker. The DM has stepped back
 * from the Lurker to the Stalker, prompts of every kind wait, and there are steps to redo.
 */
export async function pauseFight(table: RecordedTable): Promise<void> {
  const library = await fillLibrary(table);
  await makeCreatureInEditor(table);
  const ilse = await table.add({ type: "CreateCharacter", character: ILSE });
  await table.takeSeat("Robin", ilse);
  await table.send({ type: "SetInitiative", combatantId: ilse, value: 20 });
  await table.send({ type: "SetSpellSlots", combatantId: ilse, level: 1, left: 1 });
  await table.send({ type: "GrantLevel" });
  const join = { type: "AddCombatant", maxHp: 60, ac: 13 } as const;
  const wyrm = await table.add({ ...join, creatureId: library.wyrm, initiative: 15 });
  const brann = await table.add({ ...join, name: "Brann", side: "party", initiative: 10 });
  const stalker = await table.add({ ...join, name: "Stalker", hidden: true, initiative: 8 });
  const lurker = await table.add({ ...join, name: "Lurker", hidden: true, initiative: 5 });
  await table.send({ type: "SetCoverName", combatantId: lurker, value: "Ferryman" });
  await table.send({ type: "SetNotes", combatantId: lurker, text: 'Wants the "key"' });
  const groups = ambush(library.newt);
  const { encounterId = "" } = await table.send({ type: "SaveEncounter", name: "Ambush", groups });
  await table.send({ type: "StartCombat" });

  const affect = (id: string, effect: Extract<Command, { type: "AddEffect" }>["effect"]) =>
    table.send({ type: "AddEffect", combatantIds: [id], effect });
  await affect(brann, { name: "Bless", rounds: 10, concentrationOf: ilse });
  await affect(wyrm, { name: "Slowed", rounds: 3 });
  await affect(brann, { name: "Curse", rounds: 2, secret: true });
  await repeat(table, 5, { type: "NextTurn" });
  await affect(ilse, { name: "Shaken", until: { combatantId: stalker, edge: "start" } });
  await affect(wyrm, { name: "Marked", until: { combatantId: ilse, edge: "end" } });
  await affect(brann, { condition: "poisoned", saveToEnd: { ability: "CON", dc: 12 } });
  await repeat(table, 2, { type: "NextTurn" });
  await table.send({ type: "UseFeature", combatantId: wyrm, feature: "Thrash" });
  await table.send({ type: "SetReaction", combatantId: wyrm, used: true });
  await table.send({ type: "ApplyDamage", combatantId: ilse, amount: 4 });
  await table.send({
    ...{ type: "ForceSave", combatantIds: [wyrm, ilse], label: "Rockfall", ability: "DEX", dc: 13 },
    ...{ damage: [{ amount: 6, type: "bludgeoning" }], effect: { condition: "prone" } },
    askForMonsters: true,
  });
  await table.send({ type: "AnswerPrompt", ...(await table.prompt(wyrm)), roll: 3 });
  const damage = [{ amount: 10, type: "slashing" as const }];
  await table.send({ type: "DealDamage", combatantIds: [wyrm], damage, critical: true });
  await repeat(table, 2, { type: "NextTurn" });
  await table.send({ type: "PreviousTurn" });

  const takenBack: Command[] = [
    { type: "NextTurn" },
    { type: "SetRules", difficultyMethod: "thresholds_2014" },
    { type: "EditCharacter", combatantId: ilse, character: { ...ILSE, armorBonus: 3 } },
    { type: "DeleteEncounter", encounterId },
    { type: "RemoveCombatant", combatantId: wyrm },
    { type: "ClearEncounter" },
  ];
  for (const command of takenBack) await table.send(command);
  for (const type of ["Undo", "Redo", "Undo"] as const)
    await repeat(table, takenBack.length, { type });
}

/** Walks the history both ways, answers every prompt, and plays until the short effects end. */
export async function playOn(table: RecordedTable): Promise<void> {
  const ahead = await exhaust(table, "Redo");
  const whole = await exhaust(table, "Undo");
  await repeat(table, whole - ahead, { type: "Redo" });

  for (let view = await table.view(); view.round < 5; view = await table.view()) {
    const asked = view.order.find((id) => view.combatants[id]!.prompts.length > 0);
    if (!asked) {
      await table.send({ type: "NextTurn", from: view.activeId });
      continue;
    }
    const { id: promptId, kind, failedWith } = view.combatants[asked]!.prompts[0]!;
    // Brann fails his first save against the poison, so that it is asked for again.
    const roll = kind === "save" || (kind === "effect" && view.round < 3) ? 2 : 18;
    const answer = kind === "defense" ? { success: true } : failedWith ? {} : { roll };
    await table.send({ type: "AnswerPrompt", combatantId: asked, promptId, ...answer });
  }
}
