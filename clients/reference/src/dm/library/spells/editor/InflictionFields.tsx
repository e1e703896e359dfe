import type { ReactNode } from "react";

import type { EffectRules, Ending, Infliction, ShapeRule } from "../../../../../connection";
import { ModifierFields } from "../../../effects/ModifierFields";
import { CONDITION_WORDS } from "../../../forms/conditionWords";
import { Line } from "../../../forms/Line";
import { replaced } from "../../../forms/replaced";
import { Box, BoxRow } from "../../editor/DraftBoxes";
import { Add, Flags, Kept, Part, type Editing } from "./SpellParts";
import { StepTriggers } from "./StepTriggers";

const CONDITIONS = { "": "None", ...CONDITION_WORDS };

const ENDINGS: Record<Ending | "", string> = {
  "": "At no turn's edge",
  this_turn_end: "As this turn ends",
  actor_turn_start: "As the caster's next turn starts",
  actor_turn_end: "As the caster's next turn ends",
  target_turn_start: "As its next turn starts",
  target_turn_end: "As its next turn ends",
};

const SHAPES: Record<ShapeRule | "", string> = {
  "": "Keeps its own",
  own_hit_points: "A creature, with its HP",
  temp_hp: "A creature, with temporary HP",
  same_hit_points: "A creature, with the same HP",
};

const FLAGS = {
  forSpell: "Lasts as long as the spell",
  repeatsSave: "A save each turn ends it",
  isEscapable: "An action can escape it",
  onActor: "On the caster instead",
};

const RULE_FLAGS = { endsOnDamage: "Damage ends it", endsOnAttack: "Attacking ends it" };

const SHOWN = ["name", "condition", "ends", "rounds", "shape", "rules", ...Object.keys(FLAGS)];
const RULES_SHOWN = ["modifiers", "triggers", "text", ...Object.keys(RULE_FLAGS)];

interface InflictionFieldsProps extends Editing<Infliction> {
  stepCount: number;
  /** Its spell has creatures to choose from. */
  mayChangeShape: boolean;
}

/** An effect that a spell puts on a target. */
export function InflictionFields(props: InflictionFieldsProps): ReactNode {
  const { value, onChange, stepCount, mayChangeShape } = props;
  const { rules = {} } = value;
  const { modifiers = [], triggers = [] } = rules;
  const setRules = (next: EffectRules): void => onChange({ ...value, rules: next });

  return (
    <Part path="effect" value={value} onChange={onChange}>
      <BoxRow>
        <Box path="name" label="Effect" size="phrase" placeholder="The spell's name" />
        <Box path="condition" label="Condition" size="word" options={CONDITIONS} />
      </BoxRow>
      <BoxRow>
        <Box path="ends" label="Ends" size="phrase" options={ENDINGS} />
        <Box path="rounds" label="Or in rounds" size="word" />
        {(mayChangeShape || value.shape) && (
          <Box path="shape" label="Shape" size="phrase" options={SHAPES} />
        )}
      </BoxRow>
      <div>
        <Flags value={value} onChange={onChange} words={FLAGS} />
        <Flags value={rules} onChange={setRules} words={RULE_FLAGS} />
      </div>
      {modifiers.map((modifier, place) => (
        <Line
          key={place}
          label={`Modifier ${place + 1}`}
          onRemove={() => setRules({ ...rules, modifiers: replaced(modifiers, place) })}
        >
          <ModifierFields
            modifier={modifier}
            onChange={(next) => setRules({ ...rules, modifiers: replaced(modifiers, place, next) })}
          />
        </Line>
      ))}
      <StepTriggers
        value={triggers}
        stepCount={stepCount}
        onChange={(next) => setRules({ ...rules, triggers: next })}
      />
      <BoxRow>
        <Box path="rules.text" label="A reminder that it carries" size="phrase" />
      </BoxRow>
      <Kept value={value} onChange={onChange} shown={SHOWN as (keyof Infliction)[]} />
      <Kept value={rules} onChange={setRules} shown={RULES_SHOWN as (keyof EffectRules)[]} />
      <div className="-ml-2.5 flex flex-wrap">
        <Add onClick={() => setRules({ ...rules, modifiers: [...modifiers, { kind: "bonus" }] })}>
          A change to rolls or defences
        </Add>
        <Add
          onClick={() =>
            setRules({
              ...rules,
              triggers: [...triggers, { on: "turn_start", step: stepCount - 1 }],
            })
          }
        >
          A step that recurs
        </Add>
      </div>
    </Part>
  );
}
