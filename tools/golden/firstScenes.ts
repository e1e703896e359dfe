// Scenes that between them send every command of format 1 with every field.
import { ambush, fillLibrary, ILSE, ODO } from "./cast";
import type { RecordedTable } from "./RecordedTable";

async function betweenFights(table: RecordedTable): Promise<void> {
  await table.send({ type: "RenameTable", name: 'Zoë\'s "inn" 🐉' });
  const brann = await table.add({ type: "AddCombatant", name: "Brann", side: "party", maxHp: 30 });
  const seatId = await table.takeSeat("Robin", brann);
  const combatantId = await table.add({ type: "CreateCharacter", character: ILSE }, "player");
  const character = { ...ILSE, armorBonus: 2 };
  await table.send({ type: "EditCharacter", combatantId, character }, "player");
  await table.send({ type: "AssignSeat", combatantId: brann, seatId: null });
  await table.send({ type: "ClaimCombatant", combatantId: brann }, "player");
  await table.send({ type: "AssignSeat", combatantId: brann, seatId: null });
  await table.send({ type: "RevokeSeat", seatId: await table.takeSeat("Sam", brann) });
  await table.send({ type: "AssignSeat", combatantId: brann, seatId });

  await table.send({ type: "SetSpellSlots", combatantId, level: 1, left: 2 }, "player");
  await table.send({ type: "SetCurrentHp", combatantId, value: 5 }, "player");
  await table.send({ type: "SpendHitDie", combatantId, roll: 4 }, "player");
  await table.send({ type: "SetExhaustion", combatantId, level: 2 }, "player");
  await table.send({ type: "ShortRest" });
  await table.send({ type: "LongRest" });
  await table.send({ type: "AwardXp", amount: 1800, combatantIds: [combatantId], split: true });
  await table.send({ type: "LevelUp", combatantId }, "player");
  await table.send({
    ...{ type: "SetRules", ruleset: "5e", advancement: "milestone" },
    ...{ difficultyMethod: "thresholds_2014", rerollsInitiative: true },
  });
  await table.send({ type: "GrantLevel", combatantIds: [combatantId] });

  const target = { combatantId: brann };
  await table.send({ type: "RenameCombatant", ...target, name: "Brann the Bold" });
  await table.send({ type: "SetMaxHp", ...target, value: 34 });
  await table.send({ type: "SetAc", ...target, value: 16 });
  await table.send({ type: "SetAc", ...target, value: null });
  await table.send({ type: "SetTempHp", ...target, value: 3 });
  await table.send({
    ...{ type: "SetDefenses", ...target, resistances: ["fire"] },
    ...{ immunities: ["poison"], vulnerabilities: ["cold"] },
  });
  await table.send({ type: "ApplyDamage", ...target, amount: 20, damageType: "cold" });
  await table.send({ type: "RollDeathSave", ...target, roll: 12 }, "player");
  await table.send({ type: "ApplyDamage", ...target, amount: 1, critical: true });
  await table.send({ type: "SetDeathSaves", ...target, successes: 3, failures: 0 });
  await table.send({ type: "ApplyHealing", ...target, amount: 6 });
  await table.send({ type: "Undo" });
  await table.send({ type: "Redo" });
  await table.send({ type: "SetMaxHp", ...target, value: null });
  await table.send({ type: "RotateLink", link: "invite" });
}

async function bossFight(table: RecordedTable): Promise<void> {
  const { wyrm: creatureId } = await fillLibrary(table);
  const ilse = await table.add({ type: "CreateCharacter", character: ILSE });
  await table.takeSeat("Robin", ilse);
  const wyrm = await table.add({
    ...{ type: "AddCombatant", creatureId, count: 1, rollHp: false, initiative: 15 },
    ...{ hidden: true, revealsOnTurn: true, inLair: true, sharesInitiative: false },
  });
  const [hero, boss] = [{ combatantId: ilse }, { combatantId: wyrm }];
  await table.send({ type: "SetCoverName", ...boss, value: "Log" });
  await table.send({ type: "SetCoverName", ...boss, value: null });
  await table.send({ type: "SetNotes", ...boss, text: "Flees at 20 HP.\n\t<b>\\</b>" });
  await table.send({ type: "SetLair", ...boss, active: false });
  for (const revealsOnTurn of [false, true])
    await table.send({ type: "SetHidden", ...boss, hidden: true, revealsOnTurn });
  await table.send({ type: "SetHidden", ...boss, hidden: false, revealsOnTurn: false });
  await table.send({ type: "SetDisclosure", ...boss, hp: "exact", ac: true });
  await table.send({ type: "SetTableDisclosure", side: "foe", hp: "nothing", ac: false });
  const { combatantIds: rats = [] } = await table.send({
    ...{ type: "AddCombatant", name: "Rat", count: 2, maxHp: 4, ac: 10, initiative: 5 },
  });
  await table.send({ type: "ReorderTie", combatantIds: [...rats].reverse() });
  await table.send({ type: "ShareInitiative", combatantIds: rats });
  await table.send({ type: "RequestInitiative", again: true });
  await table.send({ type: "RollInitiative", ...hero, roll: 16 }, "player");
  await table.send({ type: "SetInitiative", ...boss, value: null });
  await table.send({ type: "SetInitiative", ...boss, value: 14 });
  await table.send({ type: "StartCombat" });

  const die = { mode: "normal", roll: 11, secret: false } as const;
  await table.send({ type: "RollAttack", ...hero, attack: "rapier", ...die, roll: 20 }, "player");
  await table.send({ type: "RollSave", ...hero, ability: "DEX", ...die }, "player");
  await table.send({ type: "RollCheck", ...hero, skill: "persuasion", ...die }, "player");
  await table.send({ type: "RollCheck", ...boss, ability: "STR", ...die, secret: true });
  await table.send({ type: "ToggleConcentration", ...hero, active: true }, "player");
  const bless = { name: "Bless", rounds: 10, concentrationOf: ilse };
  await table.send({ type: "AddEffect", combatantIds: [ilse], effect: bless }, "player");
  const until = { ...boss, edge: "end" } as const;
  await table.send({ type: "ToggleCondition", ...boss, condition: "prone", active: true, until });
  const hex = { name: "Hex", until, secret: true };
  await table.send({ type: "AddEffect", combatantIds: [wyrm], effect: hex });
  await table.send({ type: "RemoveEffect", ...boss, name: "Hex" });
  await table.send({
    ...{ type: "DealDamage", combatantIds: [wyrm], sourceId: ilse, critical: true },
    damage: [{ amount: 9, type: "slashing" }, { amount: 2 }],
  });
  await table.send({ type: "AnswerPrompt", ...(await table.prompt(wyrm)), success: true });
  await table.send({ type: "UseFeature", ...boss, feature: "Thrash" });
  await table.send({ type: "SetReaction", ...boss, used: true });
  await table.send({ type: "EndTurn", ...hero }, "player");

  await table.send({
    ...{ type: "ForceSave", combatantIds: [ilse], sourceId: wyrm, feature: "Silt Breath" },
    damage: [{ amount: 8, type: "acid" }],
  });
  const save = { type: "AnswerPrompt", mode: "normal", roll: 18 } as const;
  await table.send({ ...save, ...(await table.prompt(ilse)) }, "player");
  await table.send({ type: "AnswerPrompt", ...(await table.prompt(ilse)), total: 3 }, "player");
  await table.send({ type: "SetUses", ...boss, counter: "Silt Breath", left: 1 });
  await table.send({
    ...{ type: "ForceSave", combatantIds: [wyrm, ilse], label: "Spores", ability: "CON", dc: 14 },
    ...{ halfOnSuccess: false, askForMonsters: true },
    effect: { condition: "poisoned", saveToEnd: { ability: "CON", dc: 14 } },
  });
  await table.send({ type: "DismissPrompt", ...(await table.prompt(ilse)) });
  const resisted = await table.prompt(wyrm);
  await table.send({ type: "AnswerPrompt", ...resisted, roll: 2 });
  await table.send({ type: "AnswerPrompt", ...resisted, legendaryResistance: true });
  await table.send({ type: "NextTurn", from: wyrm });
  await table.send({ type: "PreviousTurn", from: (await table.view()).activeId });
  await table.send({ type: "NextTurn" });
  await table.send({ type: "RemoveCombatant", combatantId: rats[0]! });
  await table.send({ type: "SetLair", ...boss, active: true });
  await table.send({ type: "ApplyDamage", ...boss, amount: 500 });
  await table.send({ type: "RequestInitiative", again: true });
  await table.send({ type: "EndCombat" });
  await table.send({ type: "DeclineXp" });
  await table.send({ type: "ClearEncounter" });
}

async function basicFantasy(table: RecordedTable): Promise<void> {
  await table.send({ type: "SetRules", ruleset: "basic-fantasy" });
  const combatantId = await table.add({ type: "CreateCharacter", character: ODO });
  await table.takeSeat("Robin", combatantId);
  await table.send({ type: "AwardXp", amount: 1500 });
  await table.send({ type: "LevelUp", combatantId, roll: 4 }, "player");
  await table.send({ type: "SetSpellSlots", combatantId, level: 1, left: 1 }, "player");
  await table.send({ type: "ApplyDamage", combatantId, amount: 5 }, "player");
  await table.send({ type: "LongRest" });
  await table.send({ type: "SetInitiative", combatantId, value: 4 }, "player");
  await table.send({ type: "AddCombatant", name: "Kobold", maxHp: 3, ac: 13, initiative: 2 });
  await table.send({ type: "StartCombat" });
}

async function preparationAndDice(table: RecordedTable): Promise<void> {
  const { newt } = await fillLibrary(table);
  const combatantId = await table.add({ type: "CreateCharacter", character: ILSE });
  await table.takeSeat("Robin", combatantId);
  const draft = { type: "SaveEncounter", name: "Ambush" } as const;
  const { encounterId = "" } = await table.send({ ...draft, groups: ambush(newt).slice(0, 1) });
  await table.send({ ...draft, encounterId, groups: ambush(newt) });
  const spare = await table.send({ ...draft, name: "Spare", groups: ambush(newt) });
  await table.send({ type: "DeleteEncounter", encounterId: spare.encounterId! });
  for (const hidden of [true, false])
    await table.send({ type: "AddCombatant", name: "Eel", hidden });

  table.isLeftToChance = true;
  await table.send({ type: "RollDice", expression: "4d6kh3 + 2", secret: true }, "player");
  await table.send({ type: "RollAbilityScores" }, "player");
  const rapier = { combatantId, attack: "rapier", critical: true, secret: false };
  await table.send({ type: "RollDamage", ...rapier }, "player");
  await table.send({
    ...{ type: "ForceSave", combatantIds: [combatantId], ability: "DEX", dc: 12 },
    ...{ damageDice: "2d6", damageType: "fire" },
  });
  await table.send({ type: "AddCombatant", creatureId: newt, name: "Pet", rollHp: true });
  await table.send({ type: "RollAllInitiative" });
  await table.send({ type: "StartEncounter", encounterId });
  await table.send({ type: "SendReinforcements", encounterId });
}

export const FIRST_SCENES = {
  "between-fights": betweenFights,
  "boss-fight": bossFight,
  "basic-fantasy": basicFantasy,
  "preparation-and-dice": preparationAndDice,
};
