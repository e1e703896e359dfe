import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { attacksLeftWords } from "../../controls/actions/leftWords";

/** What it has spent of its turn. Nothing enforces it. */
export function EconomyMarks({ combatant }: { combatant: CombatantView }): ReactNode {
  const { turnUse, reactionUsed } = combatant;
  const marks = { Action: turnUse?.action, Bonus: turnUse?.bonusAction, Reaction: reactionUsed };
  return (
    <span className="ml-auto flex gap-2.5 px-1.5 text-xs max-sm:hidden">
      <span className="font-semibold text-accent empty:hidden">{attacksLeftWords(combatant)}</span>
      {Object.entries(marks).map(([name, isSpent]) => (
        <span
          key={name}
          role="img"
          aria-label={`${name} ${isSpent ? "spent" : "ready"}`}
          className={`flex items-center gap-1 text-muted ${isSpent ? "line-through" : ""}`}
        >
          <span
            className={`size-2 rounded-full border-muted ${isSpent ? "border" : "bg-accent"}`}
          />
          {name}
        </span>
      ))}
    </span>
  );
}
