import type { ReactNode } from "react";

import { Chip } from "../../controls/character/Chip";
import { ChipRow } from "../../controls/forms/ChipRow";
import { chosenUse, spellNamed } from "../../controls/spells/casting";
import { meansOf, priceWithin } from "../../controls/spells/prices";
import { SlotChoice } from "../../controls/spells/SlotChoice";
import { figureWords } from "../../controls/spells/spellWords";
import { useView } from "../../controls/table/useTable";

export interface Smite {
  name: string;
  level: number;
}

interface SmiteChoiceProps {
  casterId: string;
  names: string[];
  smite?: Smite;
  onChange: (smite?: Smite) => void;
}

/** A spell to cast with the attack's first hit, and then its slot. */
export function SmiteChoice({ casterId, names, smite, onChange }: SmiteChoiceProps): ReactNode {
  const view = useView((whole) => whole);
  const means = meansOf(view, casterId);
  const spells = names.flatMap((name) => spellNamed(view, casterId, name) ?? []);
  const chosen = spells.find(({ name }) => name === smite?.name);
  if (spells.length === 0) return null;

  return (
    <>
      <ChipRow label="If it hits">
        {spells.map((spell) => {
          const { name } = spell;
          const isOn = spell === chosen;
          const usual = priceWithin(spell, means)?.level;
          const level = (isOn ? smite?.level : usual) ?? spell.level;
          return (
            <Chip
              key={name}
              isOn={isOn}
              disabled={!isOn && usual === undefined}
              onPress={() => onChange(isOn ? undefined : { name, level })}
            >
              {name}{" "}
              <span className="text-xs text-muted">{figureWords(chosenUse(spell, {}), level)}</span>
            </Chip>
          );
        })}
      </ChipRow>
      {chosen && smite && (
        <SlotChoice
          spell={chosen}
          means={means}
          chosen={{ level: smite.level, isRitual: false }}
          onChange={({ level }) => onChange({ ...smite, level })}
        />
      )}
    </>
  );
}
