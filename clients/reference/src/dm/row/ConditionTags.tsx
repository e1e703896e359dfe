import { Plus } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";

import type { Condition } from "../../../connection";
import { ConditionIcon } from "../../components/ConditionIcon";
import { CONDITION_LOOKS } from "../../components/conditions";
import { Tooltip } from "../../components/Tooltip";
import { shortcut } from "../shortcuts";
import { ROW_BUTTON, type CellProps } from "./cell";
import { ConditionPicker } from "./ConditionPicker";

export function ConditionTags(cell: CellProps): ReactNode {
  const { combatantId, combatant, sender } = cell;
  const [isPicking, setPicking] = useState(false);
  const addButton = useRef<HTMLButtonElement>(null);

  function remove(condition: Condition): void {
    addButton.current?.focus();
    void sender.send({ type: "ToggleCondition", combatantId, condition, active: false });
  }

  return (
    <>
      {combatant.conditions.map((condition) => (
        <Tooltip key={condition} text={CONDITION_LOOKS[condition].label}>
          <button
            type="button"
            aria-label={`Remove ${CONDITION_LOOKS[condition].label} from ${combatant.name}`}
            className={ROW_BUTTON}
            onClick={() => remove(condition)}
          >
            <ConditionIcon condition={condition} className="size-4.5" />
          </button>
        </Tooltip>
      ))}
      {/* It hangs into the column's padding, so that it never wraps onto a line of its own. */}
      <button
        ref={addButton}
        type="button"
        aria-label={`Add a condition to ${combatant.name}`}
        aria-haspopup="dialog"
        aria-expanded={isPicking}
        className={`on-demand -mr-8 text-muted hover:text-ink ${ROW_BUTTON}`}
        onClick={() => setPicking(!isPicking)}
        {...shortcut("conditions")}
      >
        <Plus aria-hidden className="size-4" />
      </button>
      {isPicking && (
        <ConditionPicker {...cell} button={addButton.current!} onClose={() => setPicking(false)} />
      )}
    </>
  );
}
