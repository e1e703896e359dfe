import type { ReactNode } from "react";

import { Checkbox } from "../controls/forms/Checkbox";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { useView } from "../controls/table/useTable";
import type { HeldCombatant } from "./heldCombatant";

export function Reaction({ id: combatantId, combatant }: HeldCombatant): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  if (useView((view) => view.ruleset) !== "5e") return null;
  return (
    <div className="-mt-2 mb-2">
      <Checkbox
        label="Reaction used"
        checked={!!combatant.reactionUsed}
        onChange={(used) => void send({ type: "SetReaction", combatantId, used })}
      />
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
