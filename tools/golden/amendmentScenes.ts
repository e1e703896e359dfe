// Changing a past damage or healing, and returning to a past moment.
import type { RecordedTable } from "./RecordedTable";

async function amendments(table: RecordedTable): Promise<void> {
  const join = { type: "AddCombatant", maxHp: 30, ac: 12 } as const;
  const brann = await table.add({ ...join, name: "Brann", side: "party", initiative: 15 });
  await table.takeSeat("Robin", brann);
  const ogre = await table.add({ ...join, name: "Ogre", initiative: 10 });
  await table.send({ type: "StartCombat" });
  const hero = { combatantId: brann };
  const sendAndPlace = async (type: "ApplyDamage" | "ApplyHealing", amount: number) => {
    await table.send({ type, ...hero, amount });
    return table.position();
  };
  const burn = await sendAndPlace("ApplyDamage", 22);
  const cure = await sendAndPlace("ApplyHealing", 6);
  await table.send({ type: "ApplyHealing", combatantId: ogre, amount: 3 });
  const club = await sendAndPlace("ApplyDamage", 16);

  await table.sendUndoRedo({ type: "AmendDamage", position: burn, ...hero, amount: 11 });
  const moved = async () => ({ ...hero, toId: ogre, ...(await table.unchanged()) });
  await table.send({ type: "AmendDamage", position: club, amount: 16, ...(await moved()) });
  await table.send({ type: "AmendHealing", position: cure, amount: 4, ...(await moved()) });
  const amended = await table.position();
  await table.send({ type: "ReturnTo", position: burn, ...(await table.unchanged()) });
  await table.send({ type: "ReturnTo", position: amended });
}

export const AMENDMENT_SCENES = { amendments };
