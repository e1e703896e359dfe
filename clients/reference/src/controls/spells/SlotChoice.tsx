import type { ReactNode } from "react";

import type { SpellView } from "../../../connection";
import { Chip } from "../character/Chip";
import { ChipRow } from "../forms/ChipRow";
import type { Casting } from "./casting";
import { timesLeft, type Means } from "./prices";
import { levelWords } from "./spellWords";

type Payment = Pick<Casting, "level" | "isRitual">;

interface SlotChoiceProps {
  spell: SpellView;
  means: Means;
  chosen: Payment;
  /** The DM may cast with what is spent, and is warned. */
  allowsSpent?: boolean;
  onChange: (chosen: Payment) => void;
}

/** Each level that a spell can be cast at, one tap away. A free spell has nothing to show. */
export function SlotChoice(props: SlotChoiceProps): ReactNode {
  const { spell, means, chosen, allowsSpent, onChange } = props;
  const prices = spell.prices.map((price) => ({ ...price, left: timesLeft(price, means) }));
  const isFree = prices.length < 2 && prices[0]?.left === undefined;
  if (isFree && !spell.ritual) return null;
  return (
    <ChipRow label="Slot level">
      {prices.map(({ level, left }) => (
        <Chip
          key={level}
          isOn={!chosen.isRitual && level === chosen.level}
          disabled={left === 0 && !allowsSpent}
          onPress={() => onChange({ level, isRitual: false })}
        >
          {levelWords(level)}
          {left !== undefined && <span className="text-xs text-muted"> · {left} left</span>}
        </Chip>
      ))}
      {spell.ritual && (
        <Chip
          isOn={chosen.isRitual}
          onPress={() => onChange({ level: spell.level, isRitual: true })}
        >
          Ritual
        </Chip>
      )}
    </ChipRow>
  );
}
