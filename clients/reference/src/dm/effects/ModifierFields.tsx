import type { ReactNode } from "react";

import type { D20Test, Modifier, ModifierKind } from "../../../connection";
import { COMPACT_FIELD, CompactSelect } from "../../controls/forms/CompactSelect";
import { ABILITIES, DAMAGE_TYPE_WORDS } from "../../controls/forms/vocabulary";
import { Toggle } from "../forms/Toggle";
import { toggled } from "../forms/toggled";
import { hasField, MODIFIER_KINDS } from "./rulesDraft";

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

interface ModifierFieldsProps {
  modifier: Modifier;
  onChange: (modifier: Modifier) => void;
}

export function ModifierFields({ modifier, onChange }: ModifierFieldsProps): ReactNode {
  const { kind, amount = "", tests = [], abilities = [], damageTypes = [] } = modifier;
  const change = (part: Partial<Modifier>): void => onChange({ ...modifier, ...part });
  const isByAbility = !hasField(kind, "tests") || tests.includes("save") || tests.includes("check");

  return (
    <>
      <CompactSelect
        label="What it changes"
        value={kind}
        options={KIND_WORDS}
        onChange={(next) => change({ kind: next })}
      />
      {hasField(kind, "amount") && (
        <input
          autoComplete="off"
          autoCapitalize="none"
          aria-label="By how much"
          placeholder="2, -1d4"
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
          Only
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
        <>
          {damageTypes.map((type) => (
            <Toggle
              key={type}
              isOn
              onClick={() => change({ damageTypes: toggled(damageTypes, type) })}
            >
              {DAMAGE_TYPE_WORDS[type]}
            </Toggle>
          ))}
          <CompactSelect
            label="Add a damage type"
            value=""
            options={{ "": damageTypes.length ? "And…" : "Any type", ...DAMAGE_TYPE_WORDS }}
            onChange={(type) => {
              if (type) change({ damageTypes: toggled(damageTypes, type) });
            }}
          />
        </>
      )}
    </>
  );
}
