import type { ReactNode } from "react";

import { capitalized } from "../../controls/forms/vocabulary";
import { useSpellList } from "../../controls/spells/useSpells";
import { useFetched } from "../../controls/table/useFetched";
import { ToggleList } from "../forms/ToggleList";
import { loadSkills } from "../library/loadSkills";

interface NameChoicesProps {
  chosen: string[];
  onChange: (names: string[]) => void;
}

export function SkillChoices(props: NameChoicesProps): ReactNode {
  const skills = useFetched(loadSkills).value ?? [];
  const words = Object.fromEntries(skills.map((id) => [id, capitalized(id)]));
  return <ToggleList label="Add a skill" none="Any skill" words={words} {...props} />;
}

export function SpellChoices(props: NameChoicesProps): ReactNode {
  const spells = useSpellList("2024").value ?? [];
  const words = Object.fromEntries(spells.map(({ name }) => [name, name]));
  return <ToggleList label="Add a spell" none="Which spell" words={words} {...props} />;
}
