import type { Character, CharacterClass, CharacterOptions, Species } from "../../../../connection";

/** The entries that a 5e character has chosen so far. Basic Fantasy shares some of their ids. */
export function fifthEditionChoices(
  chosen: Pick<Character, "ruleset" | "species" | "class">,
  { fifthEdition }: CharacterOptions,
): { species?: Species; calling?: CharacterClass } {
  if (chosen.ruleset !== "5e") return {};
  return {
    species: fifthEdition.species.find(({ id }) => id === chosen.species),
    calling: fifthEdition.classes.find(({ id }) => id === chosen.class),
  };
}

export function toggled<Item>(items: Item[] = [], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
