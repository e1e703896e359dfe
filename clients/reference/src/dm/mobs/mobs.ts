import type { CombatantView, View } from "../../../connection";

/** Those with one key are alike. A character, or anyone whom a player holds, is like nobody. */
export function kindOf(combatant: CombatantView | undefined): string | undefined {
  if (!combatant?.statBlockId || combatant.seatId || combatant.side === "party") return undefined;
  return `${combatant.side}:${combatant.statBlockId}`;
}

// Several parts of the page ask after every update, so the runs are found once for each view.
const runsByView = new WeakMap<View, string[][]>();

/** The order, cut wherever one is unlike the one before. */
export function runsOf(view: View): string[][] {
  let runs = runsByView.get(view);
  if (runs) return runs;
  runs = [];
  let lastKind: string | undefined;
  for (const id of view.order) {
    const kind = kindOf(view.combatants[id]);
    if (kind && kind === lastKind) runs.at(-1)!.push(id);
    else runs.push([id]);
    lastKind = kind;
  }
  runsByView.set(view, runs);
  return runs;
}

/** It and all like it who are on their feet, wherever they stand in the order. */
export function kinOf({ order, combatants }: View, combatantId: string): string[] {
  const kind = kindOf(combatants[combatantId]);
  if (!kind) return [];
  return order.filter(
    (id) => kindOf(combatants[id]) === kind && combatants[id]!.hpStatus !== "unconscious",
  );
}

/** The others who have attacked together with the one whose turn it is. */
export function volleyersOf({ actionsInProgress, activeId }: View): Set<string> {
  const volleys = Object.values(actionsInProgress)
    .filter(({ stage }) => stage === "done" || stage === "aiming")
    .map(({ parts }) => parts.map(({ actorId }) => actorId))
    .filter((ids) => ids.some((id) => id === activeId));
  return new Set(volleys.flat().filter((id) => id !== activeId));
}

/** "#3" for "Goblin 3". One that was given a name of its own keeps it. */
export function shortName(name: string): string {
  return name.replace(/^.+ (\d+)$/, "#$1");
}
