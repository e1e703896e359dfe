import type { Ability, Character, CharacterOptions, Ruleset } from "../../../../connection";
import { ABILITIES, capitalized } from "../../forms/vocabulary";
import { requireWholeNumber } from "../../forms/wholeNumber";
import { fifthEditionChoices } from "./choices";

export type ScoreMethod = "array" | "points" | "rolled" | "typed";
export type Scores = Record<Ability, string>;

/** A character as the form holds it, with its numbers as they were typed. */
export interface Draft extends Omit<Character, "abilities" | "specialAbilities" | TypedNumber> {
  method: ScoreMethod;
  scores: Scores;
  /** One on each line. */
  specialAbilities: string;
  armorBonus: string;
  speedOverride: string;
  rolledHp: string;
  xp: string;
}

export interface DraftProps {
  draft: Draft;
  options: CharacterOptions;
  onChange: (changes: Partial<Draft>) => void;
}

const USEFUL_TO_ALL: Ability[] = ["CON", "DEX", "WIS"];

export const NUMBER_LABELS = {
  armorBonus: "Armor bonus",
  speedOverride: "Speed",
  rolledHp: "Maximum HP",
  xp: "XP",
};

export type TypedNumber = keyof typeof NUMBER_LABELS;

export function scoresFrom(valueOf: (ability: Ability, index: number) => number): Scores {
  const entries = ABILITIES.map((ability, index) => [ability, `${valueOf(ability, index)}`]);
  return Object.fromEntries(entries) as Scores;
}

/** A first arrangement of the standard array, with its best scores where the class wants them. */
export function arrayFor(options: CharacterOptions, classId: string | undefined): Scores {
  const wanted = options.fifthEdition.classes.find(({ id }) => id === classId)?.primaryAbilities;
  const order = [...new Set([...(wanted ?? []), ...USEFUL_TO_ALL, ...ABILITIES])];
  return scoresFrom((ability) => options.fifthEdition.standardArray[order.indexOf(ability)]!);
}

export function blankDraft(options: CharacterOptions, ruleset: Ruleset, classId?: string): Draft {
  const abilities = { STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 10, CHA: 10 };
  const blank = draftOf({ ruleset, name: "", species: "", class: "", level: 1, abilities });
  if (ruleset !== "5e") return blank;
  return { ...blank, method: "array", scores: arrayFor(options, classId) };
}

export function draftOf({ abilities, ...character }: Character): Draft {
  const text = (value?: number): string => value?.toString() ?? "";
  // Every key is there, so that an upload replaces all of what it lands on.
  return {
    speciesChoices: [],
    skills: [],
    weapons: [],
    otherFields: undefined,
    modifierOverrides: undefined,
    edition: undefined,
    spells: undefined,
    unpreparedSpells: undefined,
    ...character,
    method: "typed",
    scores: scoresFrom((ability) => abilities[ability]),
    specialAbilities: (character.specialAbilities ?? []).join("\n"),
    armorBonus: text(character.armorBonus),
    speedOverride: text(character.speedOverride),
    rolledHp: text(character.rolledHp),
    xp: text(character.xp),
  };
}

/** A modifier that an uploaded file stated belongs to the score that it came with. */
export function withScores(draft: Draft, scores: Scores): Partial<Draft> {
  const kept = Object.entries(draft.modifierOverrides ?? {}).filter(
    ([ability]) => scores[ability as Ability] === draft.scores[ability as Ability],
  );
  return { scores, modifierOverrides: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** What is still to be chosen before there is a character to preview. */
export function nextStep(draft: Draft, options: CharacterOptions): string | undefined {
  if (!draft.species) return `Choose a ${draft.ruleset === "5e" ? "species" : "race"}.`;
  const { species } = fifthEditionChoices(draft, options);
  if (species?.choice && draft.speciesChoices?.length !== species.choice.count) {
    return `Choose ${species.choice.count} abilities for the ${species.name} to raise.`;
  }
  return draft.class ? undefined : "Choose a class.";
}

/** Throws where text isn't a number. Which numbers are allowed is for the server to say. */
export function characterOf(draft: Draft): Character {
  const optional = (field: TypedNumber): number | undefined =>
    draft[field].trim() ? requireWholeNumber(NUMBER_LABELS[field], draft[field]) : undefined;
  const scores = ABILITIES.map((ability) => [
    ability,
    requireWholeNumber(ability, draft.scores[ability]),
  ]);
  return {
    ruleset: draft.ruleset,
    name: draft.name.trim(),
    species: draft.species,
    class: draft.class,
    level: draft.level,
    xp: optional("xp"),
    abilities: Object.fromEntries(scores) as Character["abilities"],
    speciesChoices: draft.speciesChoices,
    skills: draft.skills,
    armorBonus: optional("armorBonus"),
    speedOverride: optional("speedOverride"),
    weapons: draft.weapons,
    specialAbilities: draft.specialAbilities
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
    rolledHp: optional("rolledHp"),
    otherFields: draft.otherFields,
    modifierOverrides: draft.modifierOverrides,
    edition: draft.edition,
    spells: draft.spells,
    unpreparedSpells: draft.unpreparedSpells,
  };
}

/** Calls "character.rolledHp" what the form calls it. A list's item has no label of its own. */
export function formLabel(field: string): string | undefined {
  const name = field.slice(field.lastIndexOf(".") + 1);
  if (field.includes("[")) return undefined;
  return NUMBER_LABELS[name as TypedNumber] ?? capitalized(name);
}
