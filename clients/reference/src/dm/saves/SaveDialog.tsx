import type { ReactNode } from "react";

import { useDraft } from "../../controls/drafts/useDraft";
import { Checkbox } from "../../controls/forms/Checkbox";
import { ABILITY_WORDS, DAMAGE_TYPE_WORDS } from "../../controls/forms/vocabulary";
import { useView } from "../../controls/table/useTable";
import { blankEffect, termsOf, type EffectDraft } from "../effects/effectDraft";
import { EffectFields } from "../effects/EffectFields";
import { CombatantSelect } from "../forms/CombatantSelect";
import { CommandDialog } from "../forms/CommandDialog";
import { SelectField } from "../forms/SelectField";
import { requireTargets, TargetPicker } from "../forms/TargetPicker";
import { TextField } from "../forms/TextField";
import { actionOf, draftFor, spellDcOf, type SaveDraft } from "./saveDraft";

interface SaveForm {
  draft: SaveDraft;
  effect?: EffectDraft;
  targets: string[];
}

/** For a spell or a hazard that the DM describes. A stat block's own saves are actions. */
export function SaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const view = useView((whole) => whole);
  const [{ draft, effect, targets }, setForm, keeper] = useDraft("save", (): SaveForm => ({
    draft: draftFor(view, view.activeId ?? ""),
    targets: [],
  }));
  const change = (part: Partial<SaveForm>): void => setForm((now) => ({ ...now, ...part }));
  const setDraft = (next: SaveDraft): void => change({ draft: next });
  const setEffect = (next?: EffectDraft): void => change({ effect: next });

  const bind = <Key extends keyof SaveDraft>(key: Key) => ({
    value: draft[key],
    onChange: (value: SaveDraft[Key]) => setDraft({ ...draft, [key]: value }),
  });

  function startEffect(): EffectDraft {
    const name = draft.label.trim();
    return { ...blankEffect(draft.sourceId), name, saveDc: draft.dc };
  }

  return (
    <CommandDialog
      title="Call for a save"
      action="Call for saves"
      toCommand={() => ({
        ...actionOf(draft),
        effect: effect && termsOf(effect),
        combatantIds: requireTargets(targets, view),
      })}
      keeper={keeper}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField
          label="Against"
          name="label"
          placeholder="Fireball"
          data-autofocus
          {...bind("label")}
        />
        <CombatantSelect
          label="From"
          nobody="Whoever has the turn"
          value={draft.sourceId}
          onChange={(id) =>
            setDraft({ ...draft, sourceId: id, dc: spellDcOf(id, view) || draft.dc })
          }
        />
      </div>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <SelectField label="Ability" options={ABILITY_WORDS} {...bind("ability")} />
        <TextField label="DC" name="dc" inputMode="numeric" {...bind("dc")} />
        <TextField
          label="Damage: dice or total"
          name="damageDice"
          autoCapitalize="none"
          placeholder="8d6, or 28"
          {...bind("damage")}
        />
        <SelectField
          label="Damage type"
          options={{ "": "No type", ...DAMAGE_TYPE_WORDS }}
          {...bind("damageType")}
        />
      </div>
      <div className="flex flex-wrap gap-x-6">
        <Checkbox
          label="Half on a success"
          checked={draft.halfOnSuccess}
          onChange={bind("halfOnSuccess").onChange}
        />
        <Checkbox
          label="An effect on a failure"
          checked={effect !== undefined}
          onChange={(isOn) => setEffect(isOn ? startEffect() : undefined)}
        />
        <Checkbox label="Magical" checked={draft.magical} onChange={bind("magical").onChange} />
        <Checkbox
          label="I roll for the monsters"
          checked={draft.askForMonsters}
          onChange={bind("askForMonsters").onChange}
        />
      </div>
      {effect && <EffectFields draft={effect} onChange={setEffect} />}
      <TargetPicker chosen={targets} onChange={(next) => change({ targets: next })} />
    </CommandDialog>
  );
}
