import type {
  Ability,
  Character,
  CharacterOptions,
  CharacterPreview,
  Ruleset,
} from "../../../../connection";
import { ABILITIES, capitalized } from "../../forms/vocabulary";
import { requireWholeNumber } from "../../forms/wholeNumber";
import { nameInWords } from "../../rejections/protocolWords";
import { classesOf, withClasses } from "./classes";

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
  /** The latest that the server gave, which may be of an earlier draft. */
  preview?: CharacterPreview;
  /** A `build` in the changes names only the parts of it that change. */
  onChange: (changes: Partial<Draft>) => void;
}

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

/** The standard array, with its best scores where the best are now. */
export function arrayLike(scores: Scores, { fifthEdition }: CharacterOptions): Scores {
  const order = [...ABILITIES].sort((a, b) => Number(scores[b]) - Number(scores[a]));
  return scoresFrom((ability) => fifthEdition.standardArray[order.indexOf(ability)]!);
}

export function blankDraft(options: CharacterOptions, ruleset: Ruleset): Draft {
  const abilities = { STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 10, CHA: 10 };
  const blank = draftOf({ ruleset, name: "", species: "", class: "", level: 1, abilities });
  if (ruleset !== "5e") return blank;
  return { ...blank, method: "array", scores: arrayLike(blank.scores, options) };
}

export function changed<Base extends Partial<Draft>>(base: Base, changes: Partial<Draft>): Base {
  const build = changes.build ? { ...base.build, ...changes.build } : base.build;
  return { ...base, ...changes, ...(build && { build }) };
}

export function draftOf({ abilities, ...character }: Character): Draft {
  const text = (value?: number): string => value?.toString() ?? "";
  return {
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
export function nextStep(draft: Draft): string | undefined {
  if (!draft.species) return `Choose a ${draft.ruleset === "5e" ? "species" : "race"}.`;
  return classesOf(draft).every((each) => each.class) ? undefined : "Choose a class.";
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
    ...withClasses(classesOf(draft)),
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
    build: draft.build,
  };
}

/** Calls "character.rolledHp" what the form calls it. A list's item has no label of its own. */
export function formLabel(field: string): string | undefined {
  const name = field.slice(field.lastIndexOf(".") + 1);
  if (field.includes("[")) return undefined;
  return NUMBER_LABELS[name as TypedNumber] ?? capitalized(name);
}

/** The same, but a field of one's own thing or weapon is named with its owner: "Rage: dice". */
export function labelIn({ build }: Draft, field: string): string | undefined {
  const [, list, place, last] =
    /build\.(traits|arms|adjustments)\[(\d+)\].*\.(\w+)/.exec(field) ?? [];
  const entry = build?.[list as "traits" | "arms" | "adjustments"]?.[Number(place)];
  if (!entry) return formLabel(field);
  const owner = "figure" in entry ? nameInWords(capitalized(entry.figure)) : entry.name;
  return `${owner || "No name"}: ${nameInWords(last!).toLowerCase()}`;
}
