/** A name without its case, spaces and punctuation, so that "hunters mark" finds its spell. */
export function spellKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Those whose names hold every word typed, in any order. */
export function spellsMatching<Each extends { name: string }>(all: Each[], text: string): Each[] {
  const words = text.split(/\s+/).map(spellKey);
  return all.filter(({ name }) => words.every((word) => spellKey(name).includes(word)));
}

/** From the lowest level, each by name. */
export function byLevel<Each extends { name: string; level: number }>(
  all: Each[],
): [level: number, spells: Each[]][] {
  const sorted = [...all].sort((a, b) => a.level - b.level || a.name.localeCompare(b.name));
  const levels = new Set(sorted.map(({ level }) => level));
  return [...levels].map((level) => [level, sorted.filter((each) => each.level === level)]);
}
