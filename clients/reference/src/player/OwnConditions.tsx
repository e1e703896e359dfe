import { Brain, Check, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";

import { ConditionIcon } from "../controls/combatant/ConditionIcon";
import { CONDITION_LOOKS, CONDITIONS } from "../controls/combatant/conditions";
import { Button } from "../controls/forms/Button";
import { Dialog } from "../controls/page/Dialog";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import type { HeldCombatant } from "./heldCombatant";
import { EffectForm, Exhaustion, OwnEffects } from "./OwnEffects";

const concentrationIcon = <Brain aria-hidden className="size-5 shrink-0 text-purple-400" />;

export function OwnConditions(held: HeldCombatant): ReactNode {
  const { conditions, isConcentrating } = held.combatant;
  const [isPicking, setPicking] = useState(false);
  return (
    <div className="border-t pt-2">
      <ul>
        {isConcentrating && (
          <Reminder icon={concentrationIcon} label="Concentrating">
            When you take damage, make a CON save to keep your spell.
          </Reminder>
        )}
        {conditions.map((condition) => (
          <Reminder
            key={condition}
            icon={<ConditionIcon condition={condition} className="size-5" />}
            label={CONDITION_LOOKS[condition].label}
          >
            {CONDITION_LOOKS[condition].meaning}
          </Reminder>
        ))}
      </ul>
      <OwnEffects {...held} />
      <Button variant="ghost" icon={Plus} className="-mb-2 w-full" onClick={() => setPicking(true)}>
        Change conditions
      </Button>
      {isPicking && <ConditionSheet {...held} onClose={() => setPicking(false)} />}
    </div>
  );
}

function Reminder(props: { icon: ReactNode; label: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-3 py-1.5 text-sm">
      {props.icon}
      <p className="text-muted">
        <strong className="font-semibold text-ink">{props.label}.</strong> {props.children}
      </p>
    </li>
  );
}

function ConditionSheet(props: HeldCombatant & { onClose: () => void }): ReactNode {
  const { id: combatantId, combatant, onClose } = props;
  const { send, rejection } = useCommand();
  return (
    <Dialog title={`Conditions of ${combatant.name}`} onClose={onClose}>
      <div className="grid grid-cols-2 gap-1.5">
        <Toggle
          isOn={combatant.isConcentrating}
          icon={concentrationIcon}
          label="Concentrating"
          onChange={(active) => void send({ type: "ToggleConcentration", combatantId, active })}
        />
        {CONDITIONS.map((condition) => (
          <Toggle
            key={condition}
            isOn={combatant.conditions.includes(condition)}
            icon={<ConditionIcon condition={condition} className="size-5" />}
            label={CONDITION_LOOKS[condition].label}
            onChange={(active) =>
              void send({ type: "ToggleCondition", combatantId, condition, active })
            }
          />
        ))}
      </div>
      <Rejection message={rejection} className="mt-3" />
      <Exhaustion id={combatantId} combatant={combatant} />
      <EffectForm combatantId={combatantId} />
      <Button size="large" className="mt-4 w-full" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

interface ToggleProps {
  isOn: boolean;
  icon: ReactNode;
  label: string;
  onChange: (isOn: boolean) => void;
}

function Toggle({ isOn, icon, label, onChange }: ToggleProps): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={isOn}
      onClick={() => onChange(!isOn)}
      className="flex min-h-11 items-center gap-2 rounded-lg border px-2.5 text-sm
        aria-pressed:border-accent aria-pressed:bg-accent-soft"
    >
      {isOn ? <Check aria-hidden className="size-5 shrink-0 text-accent" /> : icon}
      {label}
    </button>
  );
}
