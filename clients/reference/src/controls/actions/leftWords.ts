import type { CombatantView, Counter } from "../../../connection";

/** "1 attack left", once an action of several attacks is begun and until it is used up. */
export function attacksLeftWords({ turnUse }: CombatantView): string | undefined {
  const left = turnUse?.attacksLeft;
  return left ? `${left} ${left === 1 ? "attack" : "attacks"} left` : undefined;
}

/** "2 of 3 left". A counter is named where it has another name than what spends it. */
export function usesLeftWords({ name, left, max }: Counter, spender: string): string {
  return name === spender ? `${left} of ${max} left` : `${name}: ${left} left`;
}
