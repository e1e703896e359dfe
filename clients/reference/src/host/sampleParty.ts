import type { Character } from "../../connection";

const THIRD_LEVEL = { ruleset: "5e", level: 3, xp: 2_400 } as const;

export const MIRA: Character = {
  ...THIRD_LEVEL,
  name: "Mira",
  species: "elf",
  class: "ranger",
  abilities: { STR: 10, DEX: 15, CON: 14, INT: 8, WIS: 13, CHA: 12 },
  skills: ["perception", "stealth", "survival"],
  armorBonus: 2,
  weapons: ["longbow", "shortsword"],
  specialAbilities: ["Darkvision, 60 feet"],
};

export const BRANN: Character = {
  ...THIRD_LEVEL,
  name: "Brann",
  species: "dwarf",
  class: "fighter",
  abilities: { STR: 16, DEX: 10, CON: 16, INT: 9, WIS: 12, CHA: 8 },
  skills: ["athletics", "intimidation"],
  armorBonus: 8,
  weapons: ["warhammer", "handaxe"],
  specialAbilities: ["Second Wind", "Action Surge"],
};

export const YSOLDE: Character = {
  ...THIRD_LEVEL,
  name: "Ysolde",
  species: "human",
  class: "wizard",
  abilities: { STR: 8, DEX: 14, CON: 13, INT: 15, WIS: 12, CHA: 10 },
  skills: ["arcana", "investigation"],
  weapons: ["dagger"],
  specialAbilities: ["Arcane Recovery"],
};
