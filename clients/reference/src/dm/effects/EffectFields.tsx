import type { ReactNode } from "react";

import { Checkbox } from "../../controls/forms/Checkbox";
import { ABILITY_WORDS } from "../../controls/forms/vocabulary";
import { CombatantSelect } from "../forms/CombatantSelect";
import { CONDITION_WORDS } from "../forms/conditionWords";
import { SelectField } from "../forms/SelectField";
import { TextField } from "../forms/TextField";
import { DURATION_WORDS, type EffectDraft } from "./effectDraft";
import { NO_RULES } from "./rulesDraft";
import { RulesFields } from "./RulesFields";

interface EffectFieldsProps {
  draft: EffectDraft;
  onChange: (draft: EffectDraft) => void;
}

export function EffectFields({ draft, onChange }: EffectFieldsProps): ReactNode {
  const bind = <Key extends keyof EffectDraft>(key: Key) => ({
    value: draft[key],
    onChange: (value: EffectDraft[Key]) => onChange({ ...draft, [key]: value }),
  });

  // A field that depends on another has its place kept, so that nothing moves when it comes.
  return (
    <div className="grid grid-cols-2 items-end gap-3 sm:grid-cols-4">
      <TextField
        label="Effect"
        name="effect.name"
        placeholder="Bless"
        data-autofocus
        {...bind("name")}
      />
      <SelectField
        label="Condition"
        options={{ "": "None", ...CONDITION_WORDS }}
        {...bind("condition")}
      />
      <SelectField label="Lasts" options={DURATION_WORDS} {...bind("duration")} />
      <div className="min-w-0">
        {draft.duration === "rounds" && (
          <TextField label="Rounds" name="effect.rounds" inputMode="numeric" {...bind("rounds")} />
        )}
        {(draft.duration === "start" || draft.duration === "end") && (
          <CombatantSelect label="Whose next turn" nobody="Choose" {...bind("untilId")} />
        )}
      </div>
      <CombatantSelect label="Concentration of" nobody="Nobody" {...bind("concentrationOf")} />
      <div className="pb-1">
        <Checkbox label="Secret" checked={draft.secret} onChange={bind("secret").onChange} />
      </div>
      <SelectField
        label="A save ends it"
        options={{ "": "No", ...ABILITY_WORDS }}
        {...bind("saveAbility")}
      />
      {draft.saveAbility && (
        <TextField
          label="DC to end it"
          name="effect.saveToEnd.dc"
          inputMode="numeric"
          {...bind("saveDc")}
        />
      )}
      <div className="col-span-full">
        <RulesFields draft={draft.rules ?? NO_RULES} onChange={bind("rules").onChange} />
      </div>
    </div>
  );
}
