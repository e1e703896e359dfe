import type { ReactNode } from "react";

import { NameField } from "../../forms/NameField";
import { Chip, ChipGroup } from "../Chip";
import { fifthEditionChoices, toggled } from "./choices";
import type { DraftProps } from "./draft";

/** Name, level, species and class. */
export function OriginFields(props: DraftProps): ReactNode {
  const { draft, options, onChange } = props;
  const is5e = draft.ruleset === "5e";
  const peoples = is5e ? options.fifthEdition.species : options.basicFantasy.races;
  const classes = is5e ? options.fifthEdition.classes : options.basicFantasy.classes;
  const race = is5e ? undefined : options.basicFantasy.races.find(({ id }) => id === draft.species);

  return (
    <>
      <div className="flex gap-3">
        <NameField
          label="Name"
          value={draft.name}
          className="flex-1"
          onChange={(name) => onChange({ name })}
        />
        <label className="flex flex-col gap-2">
          <span className="eyebrow">Level</span>
          <select
            value={draft.level}
            className="field min-h-13 rounded-xl"
            onChange={(event) => onChange({ level: Number(event.target.value) })}
          >
            {Array.from({ length: options.maxLevel }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </select>
        </label>
      </div>
      <ChipGroup label={is5e ? "Species" : "Race"}>
        {peoples.map(({ id, name }) => (
          <Chip
            key={id}
            isOn={id === draft.species}
            onPress={() => {
              if (id !== draft.species) onChange({ species: id, speciesChoices: [] });
            }}
          >
            {name}
          </Chip>
        ))}
      </ChipGroup>
      <IncreaseChoice {...props} />
      <ChipGroup label="Class">
        {classes.map(({ id, name }) => (
          <Chip
            key={id}
            isOn={id === draft.class}
            disabled={race && !race.classes.includes(id)}
            onPress={() => onChange({ class: id })}
          >
            {name}
          </Chip>
        ))}
      </ChipGroup>
    </>
  );
}

function IncreaseChoice({ draft, options, onChange }: DraftProps): ReactNode {
  const choice = fifthEditionChoices(draft, options).species?.choice;
  if (!choice) return null;
  return (
    <ChipGroup label={`Raise ${choice.count} abilities by ${choice.amount}`}>
      {choice.from.map((ability) => (
        <Chip
          key={ability}
          isOn={!!draft.speciesChoices?.includes(ability)}
          onPress={() =>
            onChange({
              speciesChoices: toggled(draft.speciesChoices, ability).slice(-choice.count),
            })
          }
        >
          {ability}
        </Chip>
      ))}
    </ChipGroup>
  );
}
