import { HeartPlus, Sword } from "lucide-react";
import { useRef, useState, type KeyboardEvent, type ReactNode } from "react";

import type { Command, DamageType } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Checkbox } from "../../controls/forms/Checkbox";
import { DamageTypeSelect } from "../../controls/forms/DamageTypeSelect";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { Rejection } from "../../controls/rejections/Rejection";
import { Popover } from "../forms/Popover";
import type { CellProps } from "./cell";

type Change = "ApplyDamage" | "ApplyHealing" | "SetCurrentHp" | "SetTempHp";

interface HitPointsPopoverProps extends CellProps {
  anchor: Element | null;
  onClose: () => void;
}

/** The command for what was typed, or the words for why there is none. */
function commandFor(type: Change, combatantId: string, text: string): Command | string {
  const value = parseWholeNumber(text);
  if (value === undefined) return notAWholeNumber("The amount", text);
  // Many trackers read a plus as healing, so it must never hurt.
  if (text.trim().startsWith("+") && type !== "ApplyHealing") {
    return `To heal, type ${value} and press Heal or Shift+Enter. Otherwise leave out the plus.`;
  }
  if (type === "SetCurrentHp" || type === "SetTempHp") return { type, combatantId, value };
  return value > 0 ? { type, combatantId, amount: value } : "The amount must be 1 or more.";
}

export function HitPointsPopover(props: HitPointsPopoverProps): ReactNode {
  const { combatantId, combatant, sender, anchor, onClose } = props;
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const [damageType, setDamageType] = useState<DamageType>();
  const [critical, setCritical] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  function apply(change: Change): void {
    input.current?.focus();
    if (text.trim() === "") return;
    const command = commandFor(change, combatantId, text);
    if (typeof command === "string") {
      setRefusal(command);
      input.current?.select();
      return;
    }
    if (command.type === "ApplyDamage") Object.assign(command, { damageType, critical });
    // It closes without waiting for the answer, so the next blow can follow at once.
    void sender.send(command, "The amount");
    onClose();
  }

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply(event.shiftKey ? "ApplyHealing" : "ApplyDamage");
  }

  return (
    <Popover
      anchor={anchor}
      label={`Hit points of ${combatant.name}`}
      className="w-80 p-2.5"
      onClose={onClose}
    >
      <div className="flex gap-1.5">
        <input
          ref={input}
          autoFocus
          autoComplete="off"
          inputMode="numeric"
          aria-label="Amount"
          value={text}
          className="field w-0 flex-1 px-1 text-center text-lg font-semibold tabular-nums"
          onChange={(event) => {
            setText(event.target.value);
            setRefusal(undefined);
          }}
          onKeyDown={applyOnEnter}
        />
        <Button
          variant="danger"
          icon={Sword}
          className="px-3!"
          onClick={() => apply("ApplyDamage")}
        >
          Damage
        </Button>
        <Button
          variant="healing"
          icon={HeartPlus}
          className="px-3!"
          onClick={() => apply("ApplyHealing")}
        >
          Heal
        </Button>
      </div>
      <div className="mt-2 flex gap-3" onKeyDown={applyOnEnter}>
        <DamageTypeSelect value={damageType} className="flex-1" onChange={setDamageType} />
        {/* It matters only to someone who is dying. */}
        {combatant.deathSaves && (
          <Checkbox label="Critical hit" checked={critical} onChange={setCritical} />
        )}
      </div>
      <Rejection message={refusal} className="mt-2" />
      <div className="mt-1.5 -mb-1 flex justify-between *:pointer-coarse:min-h-10">
        <Button variant="ghost" size="small" onClick={() => apply("SetCurrentHp")}>
          Set as current HP
        </Button>
        <Button variant="ghost" size="small" onClick={() => apply("SetTempHp")}>
          Set as temp HP
        </Button>
      </div>
    </Popover>
  );
}
