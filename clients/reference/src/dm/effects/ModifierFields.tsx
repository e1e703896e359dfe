import type { ReactNode } from "react";

import type { D20Test, Modifier, ModifierKind } from "../../../connection";
import { COMPACT_FIELD, CompactSelect } from "../../controls/forms/CompactSelect";
import { ABILITIES, DAMAGE_TYPE_WORDS } from "../../controls/forms/vocabulary";
import { CONDITION_WORDS } from "../forms/conditionWords";
import { Toggle } from "../forms/Toggle";
import { toggled } from "../forms/toggled";
import { ToggleList } from "../forms/ToggleList";
import { hasField, MODIFIER_KINDS, withKind } from "./modifierKinds";
import { SkillChoices, SpellChoices } from "./NameChoices";

const KIND_WORDS = Object.fromEntries(
  Object.entries(MODIFIER_KINDS).map(([kind, [words]]) => [kind, words]),
) as Record<ModifierKind, string>;

const TEST_WORDS: Record<D20Test, string> = {
  attack: "Its attacks",
  attacked: "Attacks on it",
  save: "Saves",
  check: "Checks",
  death_save: "Death saves",
  initiative: "Initiative",
};

const ABILITY_LEADS: Partial<Record<ModifierKind, string>> = { base_ac: "Plus", ward: "With" };

const AMOUNT_HINTS: Partial<Record<ModifierKind, string>> = {
  base_ac: "13",
  min_ac: "17",
  marked: "1d6",
  reduction: "1d4",
  critical_from: "19",
  critical_dice: "1",
  rerolls_low_damage: "2",
  raises_low_damage: "3",
  decoys: "3",
  lures: "3",
};

interface ModifierFieldsProps {
  modifier: Modifier;
  onChange: (modifier: Modifier) => void;
}

export function ModifierFields({ modifier, onChange }: ModifierFieldsProps): ReactNode {
  const { kind, amount = "", tests = [], abilities = [], damageTypes = [] } = modifier;
  const change = (part: Partial<Modifier>): void => onChange({ ...modifier, ...part });
  const isByAbility = !hasField(kind, "tests") || tests.includes("save") || tests.includes("check");
  const names = {
    chosen: modifier.names ?? [],
    onChange: (chosen: string[]) => change({ names: chosen }),
  };

  return (
    <>
      <CompactSelect
        label="What it changes"
        value={kind}
        options={KIND_WORDS}
        onChange={(next) => onChange(withKind(modifier, next))}
      />
      {hasField(kind, "amount") && (
        <input
          autoComplete="off"
          autoCapitalize="none"
          aria-label="By how much"
          placeholder={AMOUNT_HINTS[kind] ?? "2, -1d4"}
          value={amount}
          className={`${COMPACT_FIELD} w-20 px-1.5`}
          onChange={({ target }) => change({ amount: target.value })}
        />
      )}
      {hasField(kind, "tests") &&
        (Object.keys(TEST_WORDS) as D20Test[]).map((test) => (
          <Toggle
            key={test}
            isOn={tests.includes(test)}
            onClick={() => change({ tests: toggled(tests, test) })}
          >
            {TEST_WORDS[test]}
          </Toggle>
        ))}
      {hasField(kind, "abilities") && isByAbility && (
        <span className="flex flex-wrap items-center gap-1 text-xs text-muted">
          {ABILITY_LEADS[kind] ?? "Only"}
          {ABILITIES.map((ability) => (
            <Toggle
              key={ability}
              isOn={abilities.includes(ability)}
              onClick={() => change({ abilities: toggled(abilities, ability) })}
            >
              {ability}
            </Toggle>
          ))}
        </span>
      )}
      {hasField(kind, "damageTypes") && (
        <ToggleList
          label="Add a damage type"
          none={kind === "fortitude" ? "Except…" : "Any type"}
          words={DAMAGE_TYPE_WORDS}
          chosen={damageTypes}
          onChange={(chosen) => change({ damageTypes: chosen })}
        />
      )}
      {hasField(kind, "conditions") && (
        <ToggleList
          label="Add a condition"
          none="Which condition"
          words={CONDITION_WORDS}
          chosen={modifier.conditions ?? []}
          onChange={(conditions) => change({ conditions })}
        />
      )}
      {hasField(kind, "names") && tests.includes("check") && <SkillChoices {...names} />}
      {kind === "spell_immunity" && <SpellChoices {...names} />}
    </>
  );
}
