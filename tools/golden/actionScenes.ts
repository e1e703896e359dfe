// Attacks and what interrupts them, zones, and effects with rules.
import type { Command } from "../../clients/reference/connection";
import { fillLibrary, MIRA } from "./cast";
import type { RecordedTable } from "./RecordedTable";

const slashing = (amount: number) => [{ amount, type: "slashing" as const }];

async function attacks(table: RecordedTable): Promise<void> {
  const { hag: creatureId } = await fillLibrary(table);
  const mira = await table.add({ type: "CreateCharacter", character: MIRA });
  await table.takeSeat("Robin", mira);
  await table.send({ type: "SetInitiative", combatantId: mira, value: 20 });
  const hag = await table.add({ type: "AddCombatant", creatureId, initiative: 12 });
  const mule = await table.add({ type: "AddCombatant", name: "Mule", maxHp: 3, initiative: 4 });
  await table.send({ type: "SetSide", combatantId: mule, side: "ally" });
  await table.send({ type: "Surprise", combatantIds: [mule] });
  await table.send({ type: "StartCombat" });

  const stab = (roll: number): Command => ({
    ...{ type: "UseAction", combatantId: mira, action: "Dagger", targetIds: [hag] },
    ...{ rolls: [roll], damage: slashing(4) },
  });
  const { actionId: refused = "" } = await table.send(stab(19), "player");
  await table.sendUndoRedo({ type: "ResolveAction", actionId: refused, accept: false });
  const { actionId: parried = "" } = await table.send(stab(9), "player");
  await table.send({ type: "ResolveAction", actionId: parried, accept: true });
  await table.send({ type: "AnswerPrompt", ...(await table.prompt(hag)), use: true });
  await table.send({ type: "EndTurn", combatantId: mira, round: 1 }, "player");

  const { actionId = "" } = await table.send({
    ...{ type: "UseAction", combatantId: hag, action: "Multiattack", targetIds: [mule] },
    ...{ attacks: ["Claw", "Sickle"], with: ["Half cover"], mode: "normal" },
    ...{ rolls: [15, 15], damage: slashing(5) },
  });
  await table.send({ type: "AimAgain", actionId, targetIds: [mira], rolls: [16] });
  await table.send({ type: "OverruleAttack", actionId, part: 1, hit: false });

  const sister = await table.add({ type: "AddCombatant", creatureId, initiative: 8 });
  await table.send({
    ...{ type: "Volley", combatantIds: [hag, sister], action: "Cackle", targetIds: [mira, mule] },
    ...{ option: "Shrill", with: [], mode: "normal" },
  });

  table.isLeftToChance = true;
  await table.send({ type: "RollDamage", combatantId: hag, attack: "Claw", spends: true });
}

async function zonesAndEffects(table: RecordedTable): Promise<void> {
  const join = { type: "AddCombatant", maxHp: 30, ac: 12 } as const;
  const brann = await table.add({ ...join, name: "Brann", side: "party", initiative: 15 });
  await table.takeSeat("Robin", brann);
  const toad = await table.add({ ...join, name: "Toad", initiative: 10 });
  const hero = { combatantId: brann };
  await table.send({ type: "StartCombat" });

  const { zoneId = "" } = await table.sendUndoRedo({
    ...{ type: "CreateZone", name: "Fumes", ownerId: toad, combatantIds: [toad] },
    modifiers: [{ kind: "bonus", tests: ["check"], amount: "-2" }],
    triggers: [{ on: "enters", damage: [{ dice: "3", type: "poison" }], oncePerTurn: true }],
  });
  await table.send({ type: "SetInZone", ...hero, zoneId, inside: true });
  await table.send({ type: "RollCheck", ...hero, ability: "STR", roll: 11 }, "player");
  await table.send({ type: "RollCheck", ...hero, ability: "STR", mode: "advantage", roll: 14 });
  await table.send({ type: "SetInZone", combatantId: toad, zoneId, inside: false });
  await table.send({ type: "RemoveZone", zoneId });
  await table.send({ type: "CreateZone", name: "Mud", combatantIds: [brann] });

  await table.sendUndoRedo({
    ...{ type: "SaveEffect", name: "Marsh fever", condition: "poisoned", rounds: 3 },
    ...{ saveToEnd: { ability: "CON", dc: 12 }, rules: { endsOnLongRest: true } },
  });
  await table.send({ type: "SaveEffect", name: "Spare" });
  await table.send({ type: "DeleteSavedEffect", name: "Spare" });

  const giveLuck = (): Promise<unknown> =>
    table.send({
      ...{ type: "AddEffect", combatantIds: [brann] },
      effect: {
        name: "Luck",
        rules: { modifiers: [{ kind: "bonus", tests: ["save"], amount: "4", held: true }] },
      },
    });
  await giveLuck();
  await table.send({
    ...{ type: "ForceSave", combatantIds: [brann], label: "Glare", ability: "WIS", dc: 12 },
    magical: true,
  });
  const save = { type: "AnswerPrompt", ...(await table.prompt(brann)) } as const;
  await table.send({ ...save, roll: 9, offersRetry: true }, "player");
  await table.send({ ...save, retryWith: "Luck" }, "player");
  await giveLuck();
  await table.send({ type: "ReadyEffect", ...hero, name: "Luck" }, "player");
}

export const ACTION_SCENES = { attacks, "zones-and-effects": zonesAndEffects };
