import type { Ability, DamageType, RollMode } from "../../../connection";

export const ABILITY_WORDS: Record<Ability, string> = {
  STR: "STR",
  DEX: "DEX",
  CON: "CON",
  INT: "INT",
  WIS: "WIS",
  CHA: "CHA",
};

export const ABILITIES = Object.keys(ABILITY_WORDS) as Ability[];

export const DAMAGE_TYPE_WORDS: Record<DamageType, string> = {
  acid: "Acid",
  bludgeoning: "Bludgeoning",
  cold: "Cold",
  fire: "Fire",
  force: "Force",
  lightning: "Lightning",
  necrotic: "Necrotic",
  piercing: "Piercing",
  poison: "Poison",
  psychic: "Psychic",
  radiant: "Radiant",
  slashing: "Slashing",
  thunder: "Thunder",
};

export const ROLL_MODE_WORDS: Record<RollMode, string> = {
  normal: "Normal",
  advantage: "Advantage",
  disadvantage: "Disadvantage",
};

/** "sleight-of-hand" becomes "Sleight of hand". */
export function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}
