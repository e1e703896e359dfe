import type { ReactNode } from "react";

import type { Trigger } from "../../../../../connection";
import { CompactSelect } from "../../../../controls/forms/CompactSelect";
import { momentsOf } from "../../../effects/TriggerFields";
import { Line } from "../../../forms/Line";
import { replaced } from "../../../forms/replaced";
import { Flags, Kept, type Editing } from "./SpellParts";

interface StepTriggersProps extends Editing<Trigger[]> {
  stepCount: number;
  isZone?: boolean;
}

/** The moments at which a zone or an effect sets off one of its spell's steps. */
export function StepTriggers({ value, onChange, stepCount, isZone }: StepTriggersProps): ReactNode {
  const steps = Array.from({ length: stepCount }, (_, step) => [step, `Do step ${step + 1}`]);
  return value.map((trigger, place) => {
    const change = (next: Trigger): void => onChange(replaced(value, place, next));
    const { on, step } = trigger;
    return (
      <Line
        key={place}
        label={`Trigger ${place + 1}`}
        onRemove={() => onChange(replaced(value, place))}
      >
        <CompactSelect
          label="When"
          value={on}
          options={momentsOf(isZone)}
          onChange={(next) => change({ ...trigger, on: next })}
        />
        {step !== undefined && (
          <CompactSelect<string>
            label="What happens"
            value={`${step}`}
            options={Object.fromEntries(steps)}
            onChange={(next) => change({ ...trigger, step: Number(next) })}
          />
        )}
        <Flags
          value={trigger}
          onChange={change}
          words={{
            oncePerTurn: !!isZone && "Once a turn",
            atAttacker: (on === "hit_in_melee" || !!trigger.atAttacker) && "To the attacker",
          }}
        />
        <Kept
          value={trigger}
          onChange={change}
          shown={["on", "step", "oncePerTurn", "atAttacker"]}
        />
      </Line>
    );
  });
}
