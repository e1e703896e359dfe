import { ABILITIES, capitalized } from "../../forms/vocabulary";
import { EDITION_WORDS } from "../../spells/spellWords";
import { namesById } from "../fields/lists";
import { classesOf } from "./classes";
import type { DraftProps } from "./draft";
import { weaponsFor } from "./editionOptions";

export function listed(names: (string | false | undefined)[] = [], none = "None"): string {
  return names.filter(Boolean).join(", ") || none;
}

export function originDigest({ draft, preview }: DraftProps): string {
  const classes = classesOf(draft).map((each) => `${capitalized(each.class)} ${each.level}`);
  return listed([
    `${preview?.sheet.speciesName ?? capitalized(draft.species)} ${classes.join(" / ")}`,
    draft.ruleset === "5e" && EDITION_WORDS[draft.edition ?? "2014"],
  ]);
}

export function scoresDigest({ draft, preview }: DraftProps): string {
  return ABILITIES.map(
    (ability) => `${ability} ${preview?.sheet.abilities[ability].score ?? draft.scores[ability]}`,
  ).join(" ");
}

export function gearDigest({ draft, options }: DraftProps): string {
  const { armor, hasShield, arms = [] } = draft.build ?? {};
  const names = namesById([...options.fifthEdition.armor, ...weaponsFor(draft, options)]);
  return listed([
    armor && (names[armor] ?? armor),
    hasShield && "Shield",
    ...(draft.weapons ?? []).map((id) => names[id] ?? id),
    ...arms.map(({ name }) => name),
  ]);
}
