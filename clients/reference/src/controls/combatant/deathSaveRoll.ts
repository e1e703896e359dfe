import type { Command, DeathSaves } from "../../../connection";

/** States the round and the tally that its sender saw, so that two people's rolls count as one. */
export function deathSaveRoll(
  combatantId: string,
  { successes, failures }: DeathSaves,
  round: number,
  roll?: number,
): Command {
  const was = { successes, failures };
  // Outside a fight there are no rounds to tell one save from the next.
  return { type: "RollDeathSave", combatantId, roll, round: round || undefined, was };
}
