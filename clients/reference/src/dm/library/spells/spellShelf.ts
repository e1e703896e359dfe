import type { Edition, SpellSummary } from "../../../../connection";
import { spellKey, spellsMatching } from "../../../controls/spells/spellSearch";
import { levelWords } from "../../../controls/spells/spellWords";

export const LEVEL_WORDS = Object.fromEntries(
  Array.from({ length: 10 }, (_, level) => [`${level}`, levelWords(level)]),
);

/** What tells one spell from another. */
export type SpellName = Pick<SpellSummary, "name" | "edition">;

export function isSameSpell(one: SpellName, other: SpellName | undefined): boolean {
  return !!other && one.edition === other.edition && spellKey(one.name) === spellKey(other.name);
}

/** Where the DM is among the spells. It outlasts a visit to the editor. */
export interface SpellBrowsing {
  /** By default, the table's edition. */
  shelf?: Edition | "own";
  text: string;
  level?: number;
  classId?: string;
  picked?: SpellName;
  /** What has just been saved or imported. */
  arrival?: string;
}

export const ALL_SPELLS: SpellBrowsing = { text: "" };

export function showingOwn(picked: SpellName | undefined, arrival: string): SpellBrowsing {
  const named = picked && { name: picked.name, edition: picked.edition };
  return { shelf: "own", text: "", picked: named, arrival };
}

/** Names that begin with the text come first, so that "light" shows Light. */
export function spellsFor(all: SpellSummary[], browsing: SpellBrowsing): SpellSummary[] {
  const { text, level, classId } = browsing;
  const typed = spellKey(text);
  const begins = ({ name }: SpellSummary): number => Number(spellKey(name).startsWith(typed));
  return spellsMatching(all, text)
    .filter((spell) => level === undefined || spell.level === level)
    .filter(({ classes }) => !classId || classes.includes(classId))
    .sort((a, b) => begins(b) - begins(a));
}

export function classesOf(spells: SpellSummary[]): string[] {
  return [...new Set(spells.flatMap(({ classes }) => classes))].sort();
}
