import type { ReactNode } from "react";

import type { FeatureKind, Power, SpellAim, SpellForm } from "../../../../connection";
import { BoxRow, NumberBox, OptionalBox, SelectBox, TextBox } from "../fields/Boxes";
import { asOptions, replaced } from "../fields/lists";
import { DeedFields } from "./DeedFields";
import { blankForm, DEED_WORDS, deedOf } from "./powers";

const KIND_WORDS: Partial<Record<FeatureKind, string>> = {
  action: "An action",
  bonus_action: "A bonus action",
  reaction: "A reaction",
  trait: "No action",
};

const AIM_WORDS: Partial<Record<SpellAim, string>> = {
  self: "Myself",
  targets: "Chosen targets",
  area: "All in an area",
};

interface PowerFieldsProps {
  power: Power;
  /** It is one of several in its trait. */
  isNamed: boolean;
  counters: string[];
  hasOwnUses: boolean;
  onChange: (power: Power) => void;
}

/** A power of one form and one step can be changed. Any other keeps what it does. */
export function PowerFields(props: PowerFieldsProps): ReactNode {
  const { power, isNamed, counters, hasOwnUses, onChange } = props;
  const { rules, spends, costs } = power;
  const form = rules.forms?.length === 1 ? rules.forms[0] : undefined;
  const step = form?.steps?.length === 1 ? form.steps[0] : undefined;
  const deed = step && deedOf(step);
  const setForm = (to: SpellForm): void => onChange({ ...power, rules: { ...rules, forms: [to] } });

  return (
    <div className="space-y-3">
      {isNamed && <p className="eyebrow">{rules.name}</p>}
      <BoxRow>
        <SelectBox
          label="It takes"
          value={rules.kind}
          options={KIND_WORDS}
          onChange={(kind) => onChange({ ...power, rules: { ...rules, kind } })}
        />
        {form && deed && (
          <>
            <SelectBox
              label="What it does"
              value={deed}
              options={DEED_WORDS}
              onChange={(to) => setForm(blankForm(to))}
            />
            <SelectBox
              label="To whom"
              value={form.aim}
              options={AIM_WORDS}
              onChange={(aim) =>
                setForm({ ...form, aim, count: aim === "targets" ? { dice: "1" } : undefined })
              }
            />
            {form.aim === "targets" && (
              <TextBox
                label="How many"
                placeholder="Any number"
                value={form.count?.dice}
                onChange={(dice) =>
                  setForm({ ...form, count: dice ? { ...form.count, dice } : undefined })
                }
              />
            )}
          </>
        )}
      </BoxRow>
      {form && step && deed ? (
        <DeedFields deed={deed} step={step} onChange={(to) => setForm({ ...form, steps: [to] })} />
      ) : (
        <p className="text-sm text-muted">What it does can't be shown here, and is kept.</p>
      )}
      <BoxRow>
        <OptionalBox
          label="It spends"
          none={hasOwnUses ? "Its own uses" : "Nothing"}
          value={spends}
          options={asOptions(counters)}
          onChange={(to) => onChange({ ...power, spends: to })}
        />
        {(spends || hasOwnUses) && (
          <NumberBox
            label="How many it spends"
            placeholder="1"
            value={costs?.[0]}
            onChange={(cost) =>
              onChange({
                ...power,
                costs: replaced(costs, 0, ...(cost === undefined ? [] : [cost])),
              })
            }
          />
        )}
      </BoxRow>
    </div>
  );
}
