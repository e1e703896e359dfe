import type { ReactNode } from "react";

import type { Counter, Refill } from "../../../../connection";
import { Uses } from "../../combatant/Uses";
import { Rejection } from "../../rejections/Rejection";
import { useCommand } from "../../table/useCommand";
import { useCombatant } from "../../table/useTable";

const REFILL_WORDS: Record<Refill, string> = {
  turn: "each turn",
  recharge: "recharges",
  short_rest: "short rest",
  long_rest: "long rest",
};

function refillWords({ refill, shortRestGivesOne }: Counter): string {
  return shortRestGivesOne ? "1 on a short rest" : REFILL_WORDS[refill];
}

/** A character's counters. Its cards spend them, and these are for all that has no card. */
export function Resources({ combatantId }: { combatantId: string }): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  const combatant = useCombatant(combatantId);
  const counters = combatant?.counters ?? combatant?.secrets?.counters ?? [];
  if (counters.length === 0) return null;
  return (
    <section aria-label="Resources">
      <h3 className="eyebrow">Resources</h3>
      {counters.map((counter) => (
        <Uses
          key={counter.name}
          counter={counter}
          note={refillWords(counter)}
          change={(by) => send({ type: "ChangeUses", combatantId, counter: counter.name, by })}
        />
      ))}
      <Rejection message={rejection} onDismiss={dismiss} />
    </section>
  );
}
