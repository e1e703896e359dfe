import type { ReactNode } from "react";

import { Chip } from "../character/Chip";
import { ChipRow } from "../forms/ChipRow";
import { chosenUse, figuresAt, type Castable, type Casting } from "./casting";
import { CreaturePicker, type CreatureShelf } from "./CreaturePicker";
import { counterOf, type Means } from "./prices";
import { SlotChoice } from "./SlotChoice";

interface CastingChoicesProps {
  spell: Castable;
  means: Means;
  casting: Casting;
  allowsSpent?: boolean;
  shelf?: CreatureShelf;
  onChange: (casting: Casting) => void;
}

/** All that can be said about a spell before it is aimed, each in one tap. */
export function CastingChoices(props: CastingChoicesProps): ReactNode {
  const { spell, means, casting, allowsSpent, shelf, onChange } = props;
  const { situations } = casting;
  const use = chosenUse(spell, casting);
  const counter = spell.isPower ? counterOf(spell, means) : undefined;
  const costsDiffer = !!counter && spell.uses.some(({ cost }) => cost !== use.cost);
  const change = (changes: Partial<Casting>): void => onChange({ ...casting, ...changes });
  const toggled = (name: string): string[] =>
    situations.includes(name) ? situations.filter((each) => each !== name) : [...situations, name];

  return (
    <>
      <SlotChoice {...{ spell, means, allowsSpent }} chosen={casting} onChange={change} />
      {spell.uses.length > 1 && (
        <ChipRow label="Option">
          {spell.uses.map(({ option, cost = 0 }, place) => (
            <Chip
              key={place}
              isOn={option === use.option}
              disabled={!allowsSpent && counter && cost > counter.left}
              onPress={() => change({ option, creatureId: undefined, count: undefined })}
            >
              {option}
              {costsDiffer && cost > 0 && (
                <span className="text-xs text-muted"> · costs {cost}</span>
              )}
            </Chip>
          ))}
        </ChipRow>
      )}
      {spell.weapons.length > 1 && (
        <ChipRow label="Weapon">
          {spell.weapons.map((weapon, place) => (
            <Chip key={place} isOn={weapon === casting.weapon} onPress={() => change({ weapon })}>
              {weapon}
            </Chip>
          ))}
        </ChipRow>
      )}
      {spell.situations.length > 0 && (
        <ChipRow label="Situation">
          {spell.situations.map((name) => (
            <Chip
              key={name}
              isOn={situations.includes(name)}
              onPress={() => change({ situations: toggled(name) })}
            >
              {name}
            </Chip>
          ))}
        </ChipRow>
      )}
      {use.creatures && (
        <CreaturePicker
          choice={use.creatures}
          mostCr={figuresAt(use, casting.level).mostCr}
          chosen={casting}
          shelf={shelf}
          onChange={change}
        />
      )}
    </>
  );
}
