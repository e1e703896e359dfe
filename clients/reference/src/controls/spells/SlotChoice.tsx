import type { ReactNode } from "react";

import type { SpellView } from "../../../connection";
import { Chip } from "../character/Chip";
import { ChipRow } from "../forms/ChipRow";
import type { Casting } from "./casting";
import { timesLeft, type Means } from "./prices";
import { priceName } from "./spellWords";

type Payment = Pick<Casting, "level" | "isRitual" | "feature">;

interface SlotChoiceProps {
  spell: SpellView;
  means: Means;
  chosen: Payment;
  /** The DM may cast with what is spent, and is warned. */
  allowsSpent?: boolean;
  onChange: (chosen: Payment) => void;
}

/** Each way to pay for a spell, one tap away. A free spell has nothing to show. */
export function SlotChoice(props: SlotChoiceProps): ReactNode {
  const { spell, means, chosen, allowsSpent, onChange } = props;
  const prices = spell.prices.map((price) => ({ ...price, left: timesLeft(price, means) }));
  const isFree = prices.length < 2 && prices[0]?.left === undefined;
  // A power's counter is shown with its figures.
  const hasOnlyItsCounter = spell.isPower && spell.level === 0;
  if ((isFree && !spell.ritual) || hasOnlyItsCounter) return null;
  return (
    <ChipRow label="Slot level">
      {prices.map(({ left, ...price }, place) => (
        <Chip
          key={place}
          isOn={
            !chosen.isRitual && price.level === chosen.level && price.feature === chosen.feature
          }
          disabled={left === 0 && !allowsSpent}
          onPress={() => onChange({ level: price.level, feature: price.feature, isRitual: false })}
        >
          {priceName(price)}
          {left !== undefined && <span className="text-xs text-muted"> · {left} left</span>}
        </Chip>
      ))}
      {spell.ritual && (
        <Chip
          isOn={chosen.isRitual}
          onPress={() => onChange({ level: spell.level, feature: undefined, isRitual: true })}
        >
          Ritual
        </Chip>
      )}
    </ChipRow>
  );
}
