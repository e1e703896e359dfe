import type { Character, CharacterOptions, EditionOptions, Weapon } from "../../../../connection";

type Rules = Pick<Character, "ruleset" | "edition">;

export function editionOptions({ edition }: Rules, options: CharacterOptions): EditionOptions {
  const { species, classes, revised } = options.fifthEdition;
  return edition === "2024" ? revised : { species, classes, weapons: options.weapons };
}

export function weaponsFor(rules: Rules, options: CharacterOptions): Weapon[] {
  const { weapons } =
    rules.ruleset === "5e" ? editionOptions(rules, options) : options.basicFantasy;
  return [...weapons].sort((a, b) => a.name.localeCompare(b.name));
}
