import type { Character } from "../../../connection";
import { spellKey } from "../spells/spellSearch";

export type SpellLists = Pick<Character, "spells" | "unpreparedSpells">;

export interface KnownSpell {
  name: string;
  isPrepared: boolean;
}

/** By name, so that preparing one doesn't move it. */
export function knownSpells({ spells = [], unpreparedSpells = [] }: SpellLists): KnownSpell[] {
  return [
    ...spells.map((name) => ({ name, isPrepared: true })),
    ...unpreparedSpells.map((name) => ({ name, isPrepared: false })),
  ].sort((a, b) => a.name.localeCompare(b.name));
}

export function withoutSpell(lists: SpellLists, name: string): Required<SpellLists> {
  const others = (names: string[] = []): string[] =>
    names.filter((each) => spellKey(each) !== spellKey(name));
  return { spells: others(lists.spells), unpreparedSpells: others(lists.unpreparedSpells) };
}

export function withSpell(lists: SpellLists, { name, isPrepared }: KnownSpell): SpellLists {
  const changed = withoutSpell(lists, name);
  changed[isPrepared ? "spells" : "unpreparedSpells"].push(name);
  return changed;
}
