import type { CombatantView, View } from "../../../connection";

/** Who is offered first. An actor is among its own friends. */
export type Likely = "foes" | "friends" | "others";

export type Target = [id: string, combatant: CombatantView];

const isFoe = (combatant?: CombatantView): boolean => combatant?.side === "foe";

/** By name, so that a change of initiative moves nobody. */
export function targetsFor(
  combatants: View["combatants"],
  actorId: string,
  likely: Likely,
): { likely: Target[]; others: Target[] } {
  function isLikely([id, each]: Target): boolean {
    const isFriend = isFoe(each) === isFoe(combatants[actorId]);
    if (likely === "foes") return !isFriend && each.hpStatus !== "unconscious";
    return likely === "friends" ? isFriend : id !== actorId;
  }
  const all = Object.entries(combatants)
    .filter(([, { isLair }]) => !isLair)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return { likely: all.filter(isLikely), others: all.filter((each) => !isLikely(each)) };
}
