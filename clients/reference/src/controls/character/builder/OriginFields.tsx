import type { ReactNode } from "react";

import type { Edition } from "../../../../connection";
import { EDITION_WORDS } from "../../spells/spellWords";
import { Chip, ChipGroup } from "../Chip";
import { TextBox } from "../fields/Boxes";
import { classesOf } from "./classes";
import { ClassFields, LevelField } from "./ClassFields";
import type { DraftProps } from "./draft";
import { editionOptions } from "./editionOptions";

const EDITIONS = Object.keys(EDITION_WORDS) as Edition[];

/** Edition, species, classes and level. */
export function OriginFields(props: DraftProps): ReactNode {
  const { draft, options, onChange } = props;
  const is5e = draft.ruleset === "5e";
  const peoples = is5e ? editionOptions(draft, options).species : options.basicFantasy.races;
  const isOwnSpecies = !!draft.build?.hasOwnSpecies;

  function chooseEdition(edition: Edition): void {
    const { species } = editionOptions({ ...draft, edition }, options);
    const isThere = isOwnSpecies || species.some(({ id }) => id === draft.species);
    onChange(isThere ? { edition } : { edition, species: "" });
  }

  function chooseSpecies(species: string, hasOwnSpecies?: true): void {
    if (!is5e) return onChange({ species });
    if (hasOwnSpecies ? isOwnSpecies : species === draft.species && !isOwnSpecies) return;
    onChange({ species, speciesChoices: [], build: { hasOwnSpecies, subspecies: undefined } });
  }

  return (
    <>
      <div className="flex items-end justify-between gap-3">
        {is5e && (
          <ChipGroup label="Edition">
            {EDITIONS.map((each) => (
              <Chip
                key={each}
                isOn={each === (draft.edition ?? "2014")}
                onPress={() => chooseEdition(each)}
              >
                {EDITION_WORDS[each]}
              </Chip>
            ))}
          </ChipGroup>
        )}
        {classesOf(draft).length === 1 && <LevelField {...props} place={0} />}
      </div>
      <ChipGroup label={is5e ? "Species" : "Race"}>
        {peoples.map(({ id, name }) => (
          <Chip
            key={id}
            isOn={id === draft.species && !isOwnSpecies}
            onPress={() => chooseSpecies(id)}
          >
            {name}
          </Chip>
        ))}
        {is5e && (
          <Chip isOn={isOwnSpecies} onPress={() => chooseSpecies("", true)}>
            Another species
          </Chip>
        )}
      </ChipGroup>
      {isOwnSpecies && (
        <TextBox
          label="Species' name"
          value={draft.species}
          onChange={(species = "") => onChange({ species })}
        />
      )}
      <ClassFields {...props} />
    </>
  );
}
