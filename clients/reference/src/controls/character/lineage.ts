import type { ClassFigures, Sheet } from "../../../connection";

function classWords({ name, level, subclassName }: ClassFigures, isOneOfSeveral: boolean): string {
  return [name, isOneOfSeveral && level, subclassName && `(${subclassName})`]
    .filter(Boolean)
    .join(" ");
}

function speciesWords({ speciesName, fifthEdition }: Sheet): string {
  const subspecies = fifthEdition?.subspeciesName;
  if (!subspecies) return speciesName;
  return subspecies.includes(speciesName) ? subspecies : `${speciesName} (${subspecies})`;
}

/** "Level 5 Hill Dwarf Fighter 3 (Champion) / Wizard 2". */
export function lineageWords(sheet: Sheet): string {
  const classes = sheet.fifthEdition?.classes ?? [];
  const words = classes.map((each) => classWords(each, classes.length > 1)).join(" / ");
  return `Level ${sheet.level} ${speciesWords(sheet)} ${words || sheet.className}`;
}

export function xpWords(xp: number | undefined, { xpForNextLevel }: Sheet): string {
  const next = xpForNextLevel?.toLocaleString("en");
  return `${(xp ?? 0).toLocaleString("en")} XP${next ? `, next at ${next}` : ""}`;
}
