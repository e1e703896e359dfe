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

/** How many more times it can be paid, at `cost` uses a time. Absent where it is free. */
export function timesLeft(price: SpellPrice, means: Means, cost = 1): number | undefined {
  const left = price.counters.map((name) =>
    Math.floor((counterNamed(means, name)?.left ?? 0) / Math.max(cost, 1)),
  );
  if (price.takesSlot) left.push(means.slots[price.level - 1] ?? 0);
  return left.length > 0 ? Math.min(...left) : undefined;
}

export function counterNamed({ counters }: Means, name?: string): Counter | undefined {
  return counters.find((each) => each.name === name);
}

/** The counter that a power spends. */
export function counterOf({ prices }: SpellView, means: Means): Counter | undefined {
  return counterNamed(means, prices[0]?.counters[0]);
}

/** The usual price, or else the next that can be paid, for the cheapest of its options. */
export function priceWithin({ prices, uses }: SpellView, means: Means): SpellPrice | undefined {
  const cost = uses.length > 0 ? Math.min(...uses.map((use) => use.cost ?? 1)) : 1;
  return prices.find((price) => timesLeft(price, means, cost) !== 0);
}

/** An answer to an offer can name a level and no feature, so each level has one price there. */
export function pricesByLevel({ prices }: SpellView, means: Means): SpellPrice[] {
  const best = (level: number): SpellPrice => {
    const ofLevel = prices.filter((price) => price.level === level);
    return ofLevel.find((price) => timesLeft(price, means) !== 0) ?? ofLevel[0]!;
  };
  return [...new Set(prices.map(({ level }) => level))].map(best);
}
