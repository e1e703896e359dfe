import { useState, type ReactNode } from "react";

import { Rejection } from "../../rejections/Rejection";
import { useCommand } from "../../table/useCommand";
import type { HeldCharacter } from "../heldCharacter";
import { RollOrType } from "../rolls/RollOrType";

export function HitDice({ combatantId, held }: HeldCharacter): ReactNode {
  const { ask, busy, rejection, dismiss } = useCommand();
  const [rolled, setRolled] = useState<number>();
  const { count, sides } = held.sheet.hitDice;
  if (held.character.ruleset !== "5e") return null;

  async function spend(roll?: number): Promise<void> {
    setRolled((await ask({ type: "SpendHitDie", combatantId, roll }))?.total);
  }

  return (
    <section aria-label="Hit dice" className="space-y-2">
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="eyebrow">Hit dice</h3>
        <p role="status" className="text-sm text-muted tabular-nums">
          {rolled !== undefined && `Rolled ${rolled}. `}
          {held.hitDiceLeft} of {count} left
        </p>
      </div>
      <RollOrType
        label="Hit die"
        sides={sides}
        disabled={busy || held.hitDiceLeft === 0}
        onRoll={(roll) => void spend(roll)}
      >
        Spend a d{sides}
      </RollOrType>
      <Rejection message={rejection} onDismiss={dismiss} />
    </section>
  );
}
