import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";

import type { Condition, D20Test, Modifier, ModifierKind } from "../../../../connection";
import { CONDITION_LOOKS, CONDITIONS } from "../../combatant/conditions";
import { Button, IconButton } from "../../forms/Button";
import { ABILITY_WORDS, capitalized, DAMAGE_TYPE_WORDS } from "../../forms/vocabulary";
import { Chip } from "../Chip";
import { OptionalBox, SelectBox, TextBox } from "../fields/Boxes";
import { replaced, toggled } from "../fields/lists";

export const CONDITION_WORDS = Object.fromEntries(
  CONDITIONS.map((condition) => [condition, CONDITION_LOOKS[condition].label]),
) as Record<Condition, string>;

/** The kinds that players often need: their words, and a blank with the fields that they read. */
const KINDS: Partial<Record<ModifierKind, [string, Omit<Modifier, "kind">]>> = {
  ac: ["Armor class", { amount: "1" }],
  bonus: ["Bonus or penalty", { amount: "1", tests: ["attack"] }],
  advantage: ["Advantage", { tests: ["attack"] }],
  disadvantage: ["Disadvantage", { tests: ["attacked"] }],
  damage: ["Extra damage on my hits", { amount: "1d4", damageTypes: [] }],
  resistance: ["Resistance", { damageTypes: ["fire"] }],
  immunity: ["Immunity", { damageTypes: ["poison"] }],
  condition_immunity: ["Immunity to conditions", { conditions: ["frightened"] }],
};

const KIND_WORDS = Object.fromEntries(
  Object.entries(KINDS).map(([kind, [words]]) => [kind, words]),
);

const TEST_WORDS: Record<D20Test, string> = {
  attack: "My attacks",
  attacked: "Attacks on me",
  save: "Saves",
  check: "Checks",
  death_save: "Death saves",
  initiative: "Initiative",
};

const blankOf = (kind: ModifierKind): Modifier => ({ kind, ...KINDS[kind]?.[1] });

interface ModifierListProps {
  modifiers: Modifier[];
  onChange: (modifiers: Modifier[]) => void;
}

export function ModifierList({ modifiers, onChange }: ModifierListProps): ReactNode {
  return (
    <div className="space-y-2">
      {modifiers.map((modifier, place) => (
        <div
          key={place}
          role="group"
          aria-label={`Change ${place + 1}`}
          className="space-y-3 border-l-2 pl-3"
        >
          <div className="grid grid-cols-[1fr_auto] items-end gap-1">
            <SelectBox<string>
              label="What it changes"
              value={modifier.kind}
              options={{ [modifier.kind]: capitalized(modifier.kind), ...KIND_WORDS }}
              onChange={(kind) =>
                onChange(replaced(modifiers, place, blankOf(kind as ModifierKind)))
              }
            />
            <IconButton
              label="Remove this change"
              icon={X}
              onClick={() => onChange(replaced(modifiers, place))}
            />
          </div>
          <ModifierFields
            modifier={modifier}
            onChange={(part) => onChange(replaced(modifiers, place, { ...modifier, ...part }))}
          />
        </div>
      ))}
      <Button variant="ghost" icon={Plus} onClick={() => onChange([...modifiers, blankOf("ac")])}>
        Add a change
      </Button>
    </div>
  );
}

interface ModifierFieldsProps {
  modifier: Modifier;
  onChange: (part: Partial<Modifier>) => void;
}

function ModifierFields({ modifier, onChange }: ModifierFieldsProps): ReactNode {
  const reads = blankOf(modifier.kind);
  const isByAbility = modifier.tests?.some((test) => test === "save" || test === "check");

  function chips(
    label: string,
    field: "tests" | "abilities" | "damageTypes" | "conditions",
    words: Record<string, string>,
  ): ReactNode {
    const chosen: string[] = modifier[field] ?? [];
    return (
      <fieldset className="flex min-w-0 flex-wrap gap-1.5">
        <legend className="mb-1 text-sm text-muted">{label}</legend>
        {Object.entries(words).map(([id, name]) => (
          <Chip
            key={id}
            isOn={chosen.includes(id)}
            onPress={() => onChange({ [field]: toggled(chosen, id) })}
          >
            {name}
          </Chip>
        ))}
      </fieldset>
    );
  }

  return (
    <>
      {reads.amount && (
        <TextBox
          label="By how much"
          placeholder="2, or -1d4"
          value={modifier.amount}
          onChange={(amount) => onChange({ amount })}
        />
      )}
      {reads.tests && chips("On", "tests", TEST_WORDS)}
      {reads.tests && isByAbility && chips("Only those of", "abilities", ABILITY_WORDS)}
      {modifier.kind === "damage" ? (
        <OptionalBox
          label="Damage type"
          none="No type"
          value={modifier.damageTypes?.[0]}
          options={DAMAGE_TYPE_WORDS}
          onChange={(type) => onChange({ damageTypes: type && [type] })}
        />
      ) : (
        reads.damageTypes &&
        chips("To these, or with none to all", "damageTypes", DAMAGE_TYPE_WORDS)
      )}
      {reads.conditions && chips("To", "conditions", CONDITION_WORDS)}
      {modifier.when && <p className="text-sm text-muted">It holds only at times, as before.</p>}
    </>
  );
}
