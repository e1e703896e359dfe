import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";

import { attacksLeftWords } from "../../controls/actions/leftWords";
import { Checkbox } from "../../controls/forms/Checkbox";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import type { HeldCombatant } from "../heldCombatant";

/** What has been spent since the turn began. It stops nothing. */
export function Economy({ id: combatantId, combatant }: HeldCombatant): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  if (useView((view) => view.ruleset) !== "5e") return null;
  const attacksLeft = attacksLeftWords(combatant);
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-2">
      {attacksLeft ? (
        <span className="text-sm font-semibold text-accent">{attacksLeft}</span>
      ) : (
        <Spent label="Action" isSpent={!!combatant.turnUse?.action} />
      )}
      <Spent label="Bonus" isSpent={!!combatant.turnUse?.bonusAction} />
      <Checkbox
        label="Reaction used"
        checked={!!combatant.reactionUsed}
        onChange={(used) => void send({ type: "SetReaction", combatantId, used })}
      />
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </div>
  );
}

function Spent({ label, isSpent }: { label: string; isSpent: boolean }): ReactNode {
  const Icon = isSpent ? CircleCheck : Circle;
  return (
    <span
      role="img"
      aria-label={`${label} ${isSpent ? "used" : "ready"}`}
      className={`inline-flex items-center gap-1.5 text-sm
        ${isSpent ? "text-muted line-through" : ""}`}
    >
      <Icon className={`size-4 ${isSpent ? "" : "fill-accent text-accent"}`} />
      {label}
    </span>
  );
}
