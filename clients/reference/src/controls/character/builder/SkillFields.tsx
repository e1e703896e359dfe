import type { ReactNode } from "react";

import { Chip, ChipGroup } from "../Chip";
import { fifthEditionChoices, toggled } from "./choices";
import type { DraftProps } from "./draft";

/** The class's own list comes first. It is only advice, since backgrounds and feats add more. */
export function SkillFields({ draft, options, onChange }: DraftProps): ReactNode {
  const { calling } = fifthEditionChoices(draft, options);
  if (!calling) return null;

  function chips(areUsual: boolean): ReactNode[] {
    return options.fifthEdition.skills
      .filter(({ id }) => calling!.skills.includes(id) === areUsual)
      .map(({ id, name }) => (
        <Chip
          key={id}
          isOn={!!draft.skills?.includes(id)}
          onPress={() => onChange({ skills: toggled(draft.skills, id) })}
        >
          {name}
        </Chip>
      ));
  }

  const others = chips(false);
  return (
    <>
      <ChipGroup label="Skills" hint={`A ${calling.name} picks ${calling.skillCount} of these.`}>
        {chips(true)}
      </ChipGroup>
      {others.length > 0 && <ChipGroup label="Skills from elsewhere">{others}</ChipGroup>}
    </>
  );
}
