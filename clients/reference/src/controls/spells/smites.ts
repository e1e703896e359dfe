import type { SpellView } from "../../../connection";
import { usualCasting, type UseAction } from "./casting";
import type { Means } from "./prices";

/** A spell or a power that goes with an attack's first hit, and how it is paid for. */
export interface Smite {
  name: string;
  level: number;
  feature?: string;
}

/** A command names one slot, so a smite that takes one replaces another that does. */
export function toggledSmite(smites: Smite[], spell: SpellView, means: Means): Smite[] {
  const others = smites.filter(({ name }) => name !== spell.name);
  if (others.length < smites.length) return others;
  const { level, feature } = usualCasting(spell, means);
  const kept = others.filter((each) => level === 0 || each.level === 0);
  return [...kept, { name: spell.name, level, feature }];
}

export const slottedSmite = (smites: Smite[]): Smite | undefined =>
  smites.find(({ level }) => level > 0);

export function repriced(smites: Smite[], { level, feature }: Omit<Smite, "name">): Smite[] {
  return smites.map((each) => (each.level > 0 ? { ...each, level, feature } : each));
}

export function ridingFields(
  situations: string[],
  smites: Smite[],
): Pick<UseAction, "with" | "slotLevel" | "feature"> {
  const { level, feature } = slottedSmite(smites) ?? {};
  return { with: [...situations, ...smites.map(({ name }) => name)], slotLevel: level, feature };
}
