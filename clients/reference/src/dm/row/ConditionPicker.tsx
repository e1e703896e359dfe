import { Check, Timer } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode } from "react";

import type { Condition } from "../../../connection";
import { ConditionIcon } from "../../controls/combatant/ConditionIcon";
import { CONDITION_LOOKS, CONDITIONS } from "../../controls/combatant/conditions";
import { QUEUES } from "../../controls/presses/controls";
import { useOpenFightDialog } from "../fightDialogs";
import { Popover } from "../forms/Popover";
import type { CellProps } from "./cell";

const ENTRY = `flex h-8 w-40 items-center gap-2 rounded-md px-2 text-sm -outline-offset-2!
  hover:bg-line pointer-coarse:h-10`;
const ROWS = 8;
const ARROW_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  ArrowRight: ROWS,
  ArrowLeft: -ROWS,
};

interface ConditionPickerProps extends CellProps {
  button: HTMLElement;
  onClose: () => void;
}

/** The arrows move through the grid, and a letter goes to the next name that starts with it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const from = buttons.findIndex((button) => button === event.target);
  const step = ARROW_STEPS[event.key];
  const onward = [...buttons.slice(from + 1), ...buttons.slice(0, from + 1)];
  const next = step
    ? buttons[from + step]
    : onward.find((button) => button.textContent[0] === event.key.toUpperCase());
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function ConditionPicker(props: ConditionPickerProps): ReactNode {
  const { combatantId, combatant, sender, button, onClose } = props;
  // What was asked for and isn't answered yet, so that a second press takes back the first.
  const [asked, setAsked] = useState<{ condition: Condition; active: boolean }[]>([]);

  const openDialog = useOpenFightDialog();

  const isOn = (condition: Condition): boolean =>
    asked.find((each) => each.condition === condition)?.active ??
    combatant.conditions.includes(condition);

  async function toggle(condition: Condition): Promise<void> {
    const request = { condition, active: !isOn(condition) };
    setAsked((earlier) => [request, ...earlier]);
    await sender.send({ type: "ToggleCondition", combatantId, ...request });
    setAsked((all) => all.filter((each) => each !== request));
  }

  return (
    <Popover
      anchor={button}
      label={`Conditions of ${combatant.name}`}
      placement="bottom-start"
      className="p-1.5"
      staysPut
      onClose={onClose}
    >
      <div className="grid grid-flow-col grid-rows-8 gap-0.5" onKeyDown={moveFocus} {...QUEUES}>
        {CONDITIONS.map((condition, index) => (
          <button
            key={condition}
            type="button"
            autoFocus={index === 0}
            aria-pressed={isOn(condition)}
            className={`group/condition aria-pressed:bg-accent-soft aria-pressed:font-semibold
              ${ENTRY}`}
            onClick={() => toggle(condition)}
          >
            <ConditionIcon condition={condition} />
            {CONDITION_LOOKS[condition].label}
            <Check
              aria-hidden
              className="invisible ml-auto size-4 text-accent group-aria-pressed/condition:visible"
            />
          </button>
        ))}
        <button
          type="button"
          className={`text-accent ${ENTRY}`}
          onClick={() => {
            // The dialog gives the focus back to whatever had it.
            button.focus();
            onClose();
            openDialog({ kind: "effect", combatantId });
          }}
        >
          <Timer aria-hidden className="size-4" />
          Timed or named…
        </button>
      </div>
    </Popover>
  );
}
