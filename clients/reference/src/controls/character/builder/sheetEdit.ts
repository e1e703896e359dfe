import type { Character, PreviewWishes } from "../../../../connection";
import { differences, type Difference } from "../../drafts/differences";
import { ABILITIES } from "../../forms/vocabulary";
import { classesOf, withClasses } from "./classes";
import { draftOf, scoresFrom, withScores, type Draft, type ScoreMethod } from "./draft";

/** Only the changes are held, so a level or XP gained in the meantime isn't written over. */
export interface SheetEdit {
  changes: Partial<Draft>;
  /** The stored sheet as it was at the first change. */
  began?: Character;
  /** What the server has yet to work into the changes. */
  wishes?: PreviewWishes;
  /** Something beyond the origin was chosen, which suggestions must then leave alone. */
  isTailored?: boolean;
}

const SET_BY_WISHES = [
  "speciesChoices",
  "skills",
  "weapons",
  "spells",
  "unpreparedSpells",
] as const;

const isSame = (a: unknown, b: unknown): boolean => differences({ a }, { a: b }).length === 0;

/** What the server's answer changed, and no more, so that the rest can be combined with others'. */
export function changesBetween(
  asked: Character,
  answered: Character,
  method: ScoreMethod,
): Partial<Draft> {
  function changedParts<Whole extends object>(from: Whole, to: Whole, keys: string[]): object {
    const differing = (keys as (keyof Whole)[]).filter((key) => !isSame(from[key], to[key]));
    return Object.fromEntries(differing.map((key) => [key, to[key]]));
  }
  const [was = {}, now = {}] = [asked.build, answered.build];
  // Only subclasses are chosen. The server's spelling of a class would undo a space being typed.
  const classes = classesOf(asked).map((each, place) => ({
    ...each,
    subclass: answered.classes?.[place]?.subclass,
  }));
  return {
    ...(!isSame(classesOf(asked), classes) && withClasses(classes)),
    ...changedParts(asked, answered, [...SET_BY_WISHES]),
    // Scores that were rolled, bought or typed are no suggestion's to replace.
    ...(method === "array" && { scores: draftOf(answered).scores }),
    ...(!isSame(was, now) && { build: changedParts(was, now, Object.keys({ ...was, ...now })) }),
  };
}

/** The sheet that an edit began from, with what play has added since, which is nobody's edit. */
export function withProgressOf(stored: Character, began: Character): Character {
  if (stored.level === began.level) return { ...began, xp: stored.xp };
  const { level, xp, rolledHp, classes } = stored;
  return { ...began, level, xp, rolledHp, classes };
}

export function isEditedElsewhere({ began, changes }: SheetEdit, stored?: Character): boolean {
  if (!stored) return false;
  if (!began) return true;
  // Changed classes carry their levels with them, and would take back one gained since.
  if (changes.classes && stored.level !== began.level) return true;
  return differences(stored, withProgressOf(stored, began)).length > 0;
}

/** The same changes on top of someone else's sheet. Each score is a change of its own. */
export function combined(edit: SheetEdit, stored: Character): SheetEdit {
  const { changes, began } = edit;
  const { scores: mine } = changes;
  if (!mine || !began) return { ...edit, began: stored };
  const scores = scoresFrom((ability) => stored.abilities[ability]);
  for (const ability of ABILITIES) {
    if (mine[ability] !== `${began.abilities[ability]}`) scores[ability] = mine[ability];
  }
  return {
    ...edit,
    changes: { ...changes, ...withScores(draftOf(stored), scores) },
    began: stored,
  };
}

/** The server keeps what an edit leaves out of these, so what is gone must be sent as empty. */
export function inPlaceOf(stored: Character | undefined, character: Character): Character {
  if (character.ruleset !== "5e") return character;
  return {
    ...character,
    edition: character.edition ?? (stored?.edition && "2014"),
    spells: character.spells ?? (stored?.spells && []),
    unpreparedSpells: character.unpreparedSpells ?? (stored?.unpreparedSpells && []),
    classes: character.classes ?? (stored?.classes && []),
    build: character.build ?? (stored?.build && {}),
  };
}

/** How the scores were chosen is no part of a sheet. */
export function sheetDifferences(theirs: Draft, mine: Draft): Difference[] {
  const shown = ({ rolledHp, ...draft }: Draft): object => ({
    ...draft,
    maximumHp: rolledHp,
    method: undefined,
  });
  return differences(shown(theirs), shown(mine));
}
