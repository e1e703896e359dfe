import type { Character } from "../../../../connection";
import { differences, type Difference } from "../../drafts/differences";
import { ABILITIES } from "../../forms/vocabulary";
import { draftOf, scoresFrom, withScores, type Draft } from "./draft";

/** Only the changes are held, so a level or XP gained in the meantime isn't written over. */
export interface SheetEdit {
  changes: Partial<Draft>;
  /** The stored sheet as it was at the first change. */
  began?: Character;
}

/** The sheet that an edit began from, with what play has added since, which is nobody's edit. */
export function withProgressOf(stored: Character, began: Character): Character {
  const rolledHp = stored.level === began.level ? began.rolledHp : stored.rolledHp;
  return { ...began, level: stored.level, xp: stored.xp, rolledHp };
}

export function isEditedElsewhere({ began }: SheetEdit, stored?: Character): boolean {
  if (!stored) return false;
  return !began || differences(stored, withProgressOf(stored, began)).length > 0;
}

/** The same changes on top of someone else's sheet. Each score is a change of its own. */
export function combined({ changes, began }: SheetEdit, stored: Character): SheetEdit {
  const { scores: mine } = changes;
  if (!mine || !began) return { changes, began: stored };
  const scores = scoresFrom((ability) => stored.abilities[ability]);
  for (const ability of ABILITIES) {
    if (mine[ability] !== `${began.abilities[ability]}`) scores[ability] = mine[ability];
  }
  return { changes: { ...changes, ...withScores(draftOf(stored), scores) }, began: stored };
}

/** The server keeps an edition and spells that an edit leaves out, which an upload must replace. */
export function inPlaceOf(stored: Character | undefined, character: Character): Character {
  if (character.ruleset !== "5e") return character;
  return {
    ...character,
    edition: character.edition ?? (stored?.edition && "2014"),
    spells: character.spells ?? (stored?.spells && []),
    unpreparedSpells: character.unpreparedSpells ?? (stored?.unpreparedSpells && []),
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
