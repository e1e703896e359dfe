import type { Counter, SpellPrice, SpellView, View } from "../../../connection";

/** What a combatant has left to pay for spells with. */
export interface Means {
  /** A character's, from level 1. */
  slots: number[];
  counters: Counter[];
}

export function meansOf({ characters, combatants }: View, id: string): Means {
  const caster = combatants[id];
  return {
    slots: characters[id]?.spellSlotsLeft ?? [],
    counters: caster?.counters ?? caster?.secrets?.counters ?? [],
  };
}

/** How many more times it can be paid. Absent where it is free. */
export function timesLeft(price: SpellPrice, { slots, counters }: Means): number | undefined {
  const left = price.counters.map((name) => counters.find((each) => each.name === name)?.left ?? 0);
  if (price.takesSlot) left.push(slots[price.level - 1] ?? 0);
  return left.length > 0 ? Math.min(...left) : undefined;
}

/** The usual price, or else the next that can be paid. */
export function priceWithin({ prices }: SpellView, means: Means): SpellPrice | undefined {
  return prices.find((price) => timesLeft(price, means) !== 0);
}
