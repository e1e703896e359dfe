import type { ReactNode } from "react";

import type { AttackKind, Infliction, Scaled, SpellStep } from "../../../../connection";
import { Checkbox } from "../../forms/Checkbox";
import { ABILITY_WORDS, DAMAGE_TYPE_WORDS } from "../../forms/vocabulary";
import { BoxRow, NumberBox, OptionalBox, SelectBox, TextBox } from "../fields/Boxes";
import { replaced } from "../fields/lists";
import { CONDITION_WORDS, ModifierList } from "./ModifierList";
import type { Deed } from "./powers";

const ATTACK_WORDS: Partial<Record<AttackKind, string>> = { melee: "Melee", ranged: "Ranged" };

interface StepProps {
  step: SpellStep;
  onChange: (step: SpellStep) => void;
}

export function DeedFields({ deed, ...props }: StepProps & { deed: Deed }): ReactNode {
  return deed === "effect" ? <EffectFields {...props} /> : <AmountFields {...props} />;
}

function AmountFields({ step, onChange }: StepProps): ReactNode {
  const { attack, save, damage } = step;
  const boon = attack || damage?.length ? undefined : step.boon;
  const amount = boon?.amount ?? damage?.[0] ?? {};

  function setAmount(part: Partial<Scaled>): void {
    const to = { ...amount, ...part };
    if (boon) onChange({ ...step, boon: { ...boon, amount: to } });
    else onChange({ ...step, damage: replaced(damage, 0, to) });
  }

  return (
    <>
      <BoxRow>
        <TextBox
          label={boon ? "Hit points" : "Damage dice"}
          placeholder="2d6+1"
          value={amount.dice}
          onChange={(dice) => setAmount({ dice })}
        />
        {!boon && (
          <OptionalBox
            label="Damage type"
            none="No type"
            value={amount.type}
            options={DAMAGE_TYPE_WORDS}
            onChange={(type) => setAmount({ type })}
          />
        )}
        {attack && (
          <SelectBox
            label="Reach"
            value={attack}
            options={ATTACK_WORDS}
            onChange={(to) => onChange({ ...step, attack: to })}
          />
        )}
        {save && (
          <>
            <SelectBox
              label="Saving throw"
              value={save.ability}
              options={ABILITY_WORDS}
              onChange={(ability) => onChange({ ...step, save: { ...save, ability } })}
            />
            <SaveDc step={step} onChange={onChange} />
          </>
        )}
      </BoxRow>
      {save && (
        <Checkbox
          label="Half on a success"
          checked={!!save.halfOnSuccess}
          onChange={(halfOnSuccess) => onChange({ ...step, save: { ...save, halfOnSuccess } })}
        />
      )}
      <Checkbox
        label="Add my ability's modifier"
        checked={!!amount.addsModifier}
        onChange={(isOn) => setAmount({ addsModifier: isOn || undefined })}
      />
    </>
  );
}

function SaveDc({ step, onChange }: StepProps): ReactNode {
  const { save } = step;
  if (!save) return null;
  return (
    <NumberBox
      label="DC"
      placeholder="By my ability"
      value={save.dc}
      onChange={(dc) => onChange({ ...step, save: { ...save, dc } })}
    />
  );
}

function EffectFields({ step, onChange }: StepProps): ReactNode {
  const rider = step.riders?.[0];
  const effect = rider?.effect ?? {};
  const setEffect = (part: Partial<Infliction>): void =>
    onChange({
      ...step,
      riders: replaced(step.riders, 0, { ...rider, effect: { ...effect, ...part } }),
    });
  return (
    <>
      <ModifierList
        modifiers={effect.rules?.modifiers ?? []}
        onChange={(modifiers) => setEffect({ rules: { ...effect.rules, modifiers } })}
      />
      <BoxRow>
        <OptionalBox
          label="Condition"
          none="None"
          value={effect.condition}
          options={CONDITION_WORDS}
          onChange={(condition) => setEffect({ condition })}
        />
        <NumberBox
          label="Rounds"
          placeholder="Until ended"
          value={effect.rounds}
          onChange={(rounds) => setEffect({ rounds })}
        />
        <OptionalBox
          label="Saving throw"
          none="None"
          value={step.save?.ability}
          options={ABILITY_WORDS}
          onChange={(ability) => onChange({ ...step, save: ability && { ...step.save, ability } })}
        />
        <SaveDc step={step} onChange={onChange} />
      </BoxRow>
    </>
  );
}
