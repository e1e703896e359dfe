import type { ReactNode } from "react";

import { Chip } from "../../controls/character/Chip";
import { ChipRow } from "../../controls/forms/ChipRow";
import { chosenUse, spellNamed } from "../../controls/spells/casting";
import { meansOf, priceWithin } from "../../controls/spells/prices";
import { SlotChoice } from "../../controls/spells/SlotChoice";
import { repriced, slottedSmite, toggledSmite, type Smite } from "../../controls/spells/smites";
import { figureWords } from "../../controls/spells/spellWords";
import { useView } from "../../controls/table/useTable";

interface SmiteChoiceProps {
  casterId: string;
  names: string[];
  smites: Smite[];
  onChange: (smites: Smite[]) => void;
}

/** Spells and powers to go with the attack's first hit, and then the slot. */
export function SmiteChoice({ casterId, names, smites, onChange }: SmiteChoiceProps): ReactNode {
  const view = useView((whole) => whole);
  const means = meansOf(view, casterId);
  const spells = names.flatMap((name) => spellNamed(view, casterId, name) ?? []);
  const slotted = slottedSmite(smites);
  const slottedSpell = spells.find(({ name }) => name === slotted?.name);
  if (spells.length === 0) return null;

  return (
    <>
      <ChipRow label="If it hits">
        {spells.map((spell) => {
          const { name } = spell;
          const smite = smites.find((each) => each.name === name);
          const usual = priceWithin(spell, means)?.level;
          const level = smite?.level ?? usual ?? spell.level;
          return (
            <Chip
              key={name}
              isOn={!!smite}
              disabled={!smite && usual === undefined}
              onPress={() => onChange(toggledSmite(smites, spell, means))}
            >
              {name}{" "}
              <span className="text-xs text-muted">{figureWords(chosenUse(spell, {}), level)}</span>
            </Chip>
          );
        })}
      </ChipRow>
      {slotted && slottedSpell && (
        <SlotChoice
          spell={slottedSpell}
          means={means}
          chosen={{ ...slotted, isRitual: false }}
          onChange={(price) => onChange(repriced(smites, price))}
        />
      )}
    </>
  );
}
