import type { CombatantView, Side, View } from "../../connection";

export const SIDE_WORDS: Record<Side, string> = { party: "Party", ally: "Ally", foe: "Foe" };

/** Still in the fight, if only dying. */
export function isWorthAimingAt({ isLair, hpStatus, deathSaves }: CombatantView): boolean {
  const isOut = deathSaves ? deathSaves.outcome === "dead" : hpStatus === "unconscious";
  return !isLair && !isOut;
}

export function targetsOn(side: Side, { order, combatants }: View): string[] {
  return order.filter((id) => combatants[id]!.side === side && isWorthAimingAt(combatants[id]!));
}

/** Those whom a combatant of this side is likely to aim at. */
export function opponentsOf(side: Side, { order, combatants }: View): string[] {
  return order.filter((id) => {
    const other = combatants[id]!;
    return (other.side === "foe") !== (side === "foe") && isWorthAimingAt(other);
  });
}

/** Those whom a combatant of this side is likely to help, itself among them. */
export function alliesOf(side: Side, view: View): string[] {
  return opponentsOf(side === "foe" ? "party" : "foe", view);
}
