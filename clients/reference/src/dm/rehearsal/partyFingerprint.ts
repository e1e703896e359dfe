import type { View } from "../../../connection";

/** What a fight's turns change on a combatant, and a rehearsal starts afresh. */
const OF_THE_TURN = {
  initiative: undefined,
  isAskedForInitiative: undefined,
  turnUse: undefined,
  reactionUsed: undefined,
};

/** Text that changes when the party or its rules do, but not with the foes on the table. */
export function partyFingerprint({ combatants, characters, settings, edition }: View): string {
  const members = Object.entries(combatants)
    .filter(([, { side }]) => side !== "foe")
    .map(([id, member]) => [
      { ...member, ...OF_THE_TURN },
      characters[id]?.character,
      characters[id]?.spellSlotsLeft,
    ]);
  return JSON.stringify([members, { ...settings, difficultyMethod: undefined }, edition]);
}
