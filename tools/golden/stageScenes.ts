// Pictures, the shared screen, and the treasure of prepared encounters.
import { readFileSync } from "node:fs";

import { fillLibrary, MIRA } from "./cast";
import type { RecordedTable } from "./RecordedTable";

const picture = (name: string): Buffer => readFileSync(`tests/integration/pictures/${name}`);

async function stage(table: RecordedTable): Promise<void> {
  const { newt: creatureId } = await fillLibrary(table);
  const combatantId = await table.add({ type: "AddCombatant", name: "Brann", side: "party" });
  await table.takeSeat("Robin", combatantId);
  await table.send({ type: "AddCombatant", creatureId, initiative: 3 });
  const face = await table.upload(picture("face.png"));
  await table.send({ type: "SetPortrait", combatantId, pictureId: face });
  const newtFace = await table.upload(picture("600-wide.png"));
  await table.send({ type: "SetCreaturePortrait", creatureId, pictureId: newtFace });
  await table.sendUndoRedo({ type: "SetCreaturePortrait", creatureId, pictureId: face });
  await table.send({ type: "SetPortrait", combatantId, pictureId: null }, "player");
  await table.send({ type: "SetScreen", showsParty: false, showsInvite: true });
  const pictureId = await table.upload(picture("face.jpg"));
  await table.sendUndoRedo({ type: "ShowOnScreen", text: "The ferry is <b>late</b>", pictureId });
}

/** Its one foe rolls initiative, and then gets a value that no die gives, to end the chance. */
async function sendIn(
  table: RecordedTable,
  command: { type: "StartEncounter" | "SendReinforcements"; encounterId: string },
  value: number,
): Promise<void> {
  table.isLeftToChance = true;
  const combatantId = await table.add({ ...command, ...(await table.unchanged()) });
  table.isLeftToChance = false;
  await table.send({ type: "SetInitiative", combatantId, value });
}

async function treasure(table: RecordedTable): Promise<void> {
  const mira = await table.add({ type: "CreateCharacter", character: MIRA });
  await table.takeSeat("Robin", mira);
  const { newt: creatureId } = await fillLibrary(table);
  const goFirst = () => table.send({ type: "SetInitiative", combatantId: mira, value: 50 });
  const addNewt = () => table.add({ type: "AddCombatant", creatureId, initiative: 3 });
  const winAgainst = async (combatantId: string) => {
    await table.send({ type: "ApplyDamage", combatantId, amount: 9 });
    await table.send({ type: "EndCombat", round: 1 });
  };
  await goFirst();
  const newt = await addNewt();
  await table.send({ type: "StartCombat" });
  await winAgainst(newt);
  await table.send({ type: "DeclineXp", ...(await table.unchanged()) });
  await table.send({ type: "ClearEncounter" });

  const plan = { name: "Ferry", groups: [{ name: "Poacher", count: 1, maxHp: 11, ac: 12 }] };
  const { encounterId = "" } = await table.send({ type: "SaveEncounter", ...plan });
  const hoard = { pp: 1, gp: 20, ep: 3, sp: 40, cp: 500, items: ["A brass key"] };
  await table.send({
    ...{ type: "SaveEncounter", encounterId, ...plan, was: plan },
    ...{ notes: "They bargain first", treasure: hoard },
  });
  const second = { ...plan, name: "Lookout", treasure: { gp: 2 } };
  const { encounterId: lookout = "" } = await table.send({ type: "SaveEncounter", ...second });

  await sendIn(table, { type: "StartEncounter", encounterId }, 40);
  await goFirst();
  await table.send({ type: "StartCombat" });
  await sendIn(table, { type: "SendReinforcements", encounterId: lookout }, 30);
  await winAgainst(await addNewt());
  await table.send({ type: "AwardXp", amount: 50, takesOffer: true, ...(await table.unchanged()) });
  await table.send({ type: "HandOverTreasure", encounterId });
  await table.sendUndoRedo({ type: "DeclineTreasure", encounterId: lookout });
  await table.sendUndoRedo({ type: "SetPartyTreasure", treasure: { ...hoard, gp: 5 }, was: hoard });
  await table.send({ type: "ClearEncounter", ...(await table.unchanged()) });
}

export const STAGE_SCENES = { stage, treasure };
