import { useState, type ReactNode } from "react";

import { Rejection } from "../../rejections/Rejection";
import { useCommand } from "../../table/useCommand";
import type { HeldCharacter } from "../heldCharacter";
import { RollOrType } from "../rolls/RollOrType";

export function HitDice({ combatantId, held }: HeldCharacter): ReactNode {
  const { ask, busy, rejection, dismiss } = useCommand();
  const [rolled, setRolled] = useState<number>();
  const { sheet, hitDiceLeft, hitDiceLeftBySize } = held;
  const all = sheet.fifthEdition?.hitDice ?? [sheet.hitDice];
  const total = all.reduce((sum, { count }) => sum + count, 0);
  const leftOf = (sides: number): number =>
    hitDiceLeftBySize
      ? (hitDiceLeftBySize.find((each) => each.sides === sides)?.count ?? 0)
      : hitDiceLeft;
  if (held.character.ruleset !== "5e") return null;

  async function spend(sides: number, roll?: number): Promise<void> {
    setRolled((await ask({ type: "SpendHitDie", combatantId, roll, sides }))?.total);
  }

  return (
    <section aria-label="Hit dice" className="space-y-2">
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="eyebrow">Hit dice</h3>
        <p role="status" className="text-sm text-muted tabular-nums">
          {rolled !== undefined && `Rolled ${rolled}. `}
          {hitDiceLeft} of {total} left
        </p>
      </div>
      {all.map(({ sides }) => (
        <RollOrType
          key={sides}
          label={all.length > 1 ? `Hit die, d${sides}` : "Hit die"}
          sides={sides}
          disabled={busy || leftOf(sides) === 0}
          onRoll={(roll) => void spend(sides, roll)}
        >
          Spend a d{sides}
          {all.length > 1 && ` · ${leftOf(sides)} left`}
        </RollOrType>
      ))}
      <Rejection message={rejection} onDismiss={dismiss} />
    </section>
  );
}
