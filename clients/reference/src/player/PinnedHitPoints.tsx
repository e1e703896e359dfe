import type { ReactNode } from "react";

import { HpBand } from "../controls/combatant/HpBand";
import type { HeldCombatant } from "./heldCombatant";

/** Stays at the top of the screen for the length of its card, which spells can make long. */
export function PinnedHitPoints({ combatant }: Pick<HeldCombatant, "combatant">): ReactNode {
  const { name, currentHp = 0, maxHp, tempHp, hpStatus } = combatant;
  if (maxHp === undefined || hpStatus === undefined) return null;
  return (
    <div className="sticky top-0 z-5 mb-0! h-0">
      <p
        role="note"
        aria-label="Your hit points"
        className="absolute -inset-x-4 flex h-10 items-center gap-3 rounded-b-xl border-b
          bg-raised px-4 text-sm whitespace-nowrap shadow-lg shadow-black/50"
      >
        <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
        <HpBand status={hpStatus} />
        <span className="text-muted tabular-nums">
          <span className="text-2xl font-bold text-ink">{currentHp}</span>/{maxHp}
          {!!tempHp && <span className="font-medium text-temporary"> +{tempHp}</span>}
        </span>
      </p>
    </div>
  );
}
