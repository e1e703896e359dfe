import type { View, Zone } from "../../../connection";

/** Two ghasts have two stenches, so an aura goes by its owner too. */
export function zoneTitle({ name, ownerId = "" }: Zone, { combatants }: View): string {
  const owner = combatants[ownerId]?.name;
  return owner ? `${name} (${owner})` : name;
}
