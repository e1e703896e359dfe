import type { Figure, Sheet, Working } from "../../../../connection";
import { capitalized } from "../../forms/vocabulary";

interface Look {
  group: string;
  name: (of: string) => string;
  isBonus?: boolean;
}

const KEY = "Key figures";

/** In the order in which they are shown. */
export const FIGURE_LOOKS: Record<Figure, Look> = {
  ac: { group: KEY, name: () => "AC" },
  unarmored_ac: { group: KEY, name: () => "AC without armor" },
  max_hp: { group: KEY, name: () => "Max HP" },
  initiative: { group: KEY, name: () => "Initiative", isBonus: true },
  speed: { group: KEY, name: () => "Speed" },
  passive: { group: KEY, name: (of) => `Passive ${capitalized(of)}` },
  attack: { group: "Attacks", name: (of) => `${of} to hit`, isBonus: true },
  damage: { group: "Attacks", name: (of) => `${of} damage`, isBonus: true },
  attacks: { group: "Attacks", name: () => "Attacks in one action" },
  spell_save_dc: { group: "Spells", name: (of) => `${of} spell save DC` },
  spell_attack: { group: "Spells", name: (of) => `${of} spell attack`, isBonus: true },
  spell_slots: { group: "Spells", name: (of) => `Level ${of} slots` },
  score: { group: "Abilities", name: (of) => of },
  check: { group: "Abilities", name: (of) => `${of} check`, isBonus: true },
  save: { group: "Saves", name: (of) => `${of} save`, isBonus: true },
  skill: { group: "Skills", name: capitalized, isBonus: true },
  uses: { group: "Resources", name: (of) => of },
};

export function figureName({ figure, of = "" }: Working, sheet: Sheet): string {
  const className = sheet.fifthEdition?.classes.find(({ id }) => id === of)?.name;
  return FIGURE_LOOKS[figure].name(className ?? of).trim();
}

export function byGroup(working: Working[]): [group: string, lines: Working[]][] {
  const groups = new Map<string, Working[]>();
  for (const [figure, { group }] of Object.entries(FIGURE_LOOKS)) {
    const lines = working.filter((each) => each.figure === figure);
    if (lines.length > 0) groups.set(group, [...(groups.get(group) ?? []), ...lines]);
  }
  return [...groups];
}
