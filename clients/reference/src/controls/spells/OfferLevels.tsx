import type { ReactNode } from "react";

import type { SpellView } from "../../../connection";
import { CompactSelect } from "../forms/CompactSelect";
import { pricesByLevel, timesLeft, type Means } from "./prices";
import { levelWords } from "./spellWords";

interface OfferLevelsProps {
  label: string;
  spell: SpellView;
  means: Means;
  level: number;
  /** The DM may cast with what is spent, and is warned. */
  allowsSpent?: boolean;
  onChange: (level: number) => void;
}

/** The slot for a spell that is offered, in little room. With one way to pay, it shows nothing. */
export function OfferLevels(props: OfferLevelsProps): ReactNode {
  const { label, spell, means, level, allowsSpent, onChange } = props;
  const levels = pricesByLevel(spell, means)
    .map((price) => ({ level: price.level, left: timesLeft(price, means) }))
    .filter(({ left }) => allowsSpent || left !== 0)
    .map(({ level, left }) => [level, `${levelWords(level)} · ${left ?? "any"} left`]);
  if (levels.length < 2) return null;
  return (
    <CompactSelect<string>
      label={label}
      value={`${level}`}
      options={Object.fromEntries(levels)}
      onChange={(next) => onChange(Number(next))}
    />
  );
}
