import { Sparkle } from "lucide-react";
import type { ReactNode } from "react";

import { QUEUES } from "../../presses/controls";
import { Rejection } from "../../rejections/Rejection";
import { useCommand } from "../../table/useCommand";
import { useExpected } from "../../table/useExpected";
import type { HeldCharacter } from "../heldCharacter";
import { ByHand } from "./ByHand";

/** Tapping a full slot spends one, and tapping an empty one gives one back. */
export function SpellSlots({ combatantId, held }: HeldCharacter): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  const [slotsLeft, expect] = useExpected(held.spellSlotsLeft);
  const levels = held.sheet.spellSlots
    .map((slots, index) => ({ level: index + 1, slots, left: slotsLeft[index] ?? 0 }))
    .filter(({ slots }) => slots > 0);
  if (levels.length === 0) return null;

  function change(level: number, by: number): void {
    const after = slotsLeft.map((left, index) => (index + 1 === level ? left + by : left));
    expect(after, send({ type: "ChangeSpellSlots", combatantId, level, by }));
  }

  return (
    <section aria-label="Spell slots" {...QUEUES}>
      <h3 className="eyebrow">Spell slots</h3>
      {levels.map(({ level, slots, left }) => (
        <div key={level} className="flex flex-wrap items-center text-sm">
          <span className="w-14 text-muted">Level {level}</span>
          {Array.from({ length: slots }, (_, place) => {
            const isFull = place < left;
            return (
              <button
                key={place}
                type="button"
                aria-label={`${isFull ? "Spend" : "Regain"} a level ${level} slot`}
                className="grid h-10 w-9 place-items-center rounded-lg hover:bg-raised"
                onClick={() => change(level, isFull ? -1 : 1)}
              >
                <Sparkle
                  aria-hidden
                  className={isFull ? "fill-current text-purple-400" : "text-line-strong"}
                />
              </button>
            );
          })}
          <span className="ml-auto text-muted tabular-nums">
            {left} of {slots}
            <ByHand sheet={held.sheet} figure="spell_slots" of={`${level}`} />
          </span>
        </div>
      ))}
      <Rejection message={rejection} onDismiss={dismiss} />
    </section>
  );
}
