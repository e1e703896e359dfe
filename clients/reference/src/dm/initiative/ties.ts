import type { Command, View } from "../../../connection";

// Every row asks after every update, so the ties are found once for each view.
const tiesByView = new WeakMap<View, Map<number, string[]>>();

/** Those who can trade places with this combatant, and itself, in their order. */
export function tieOf(view: View, combatantId: string): string[] {
  let ties = tiesByView.get(view);
  if (!ties) {
    ties = new Map();
    for (const id of view.order) {
      const { initiative, isLair } = view.combatants[id]!;
      if (initiative === undefined || isLair) continue;
      if (!ties.has(initiative)) ties.set(initiative, []);
      ties.get(initiative)!.push(id);
    }
    tiesByView.set(view, ties);
  }
  const { initiative, isLair } = view.combatants[combatantId] ?? {};
  return initiative === undefined || isLair ? [] : ties.get(initiative)!;
}

/** Nothing, if that place is where it stands or lies outside the tie. */
export function moveInTie(tie: string[], combatantId: string, place: number): Command | undefined {
  if (tie[place] === undefined || tie[place] === combatantId) return undefined;
  const combatantIds = tie.filter((id) => id !== combatantId);
  combatantIds.splice(place, 0, combatantId);
  return { type: "ReorderTie", combatantIds };
}
