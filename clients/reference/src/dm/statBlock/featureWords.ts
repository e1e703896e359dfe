import type { Attack, AttackKind, Damage, Feature } from "../../../connection";
import { signed } from "../controls/wholeNumber";

const ATTACK_KINDS: Record<AttackKind, string> = {
  melee: "Melee",
  ranged: "Ranged",
  melee_or_ranged: "Melee or ranged",
};

function attackWords({ kind, toHit, reachFeet, rangeFeet, longRangeFeet }: Attack): string {
  const range = longRangeFeet ? `${rangeFeet}/${longRangeFeet}` : rangeFeet;
  return [
    `${ATTACK_KINDS[kind]} ${signed(toHit)} to hit`,
    reachFeet !== undefined && `reach ${reachFeet} ft`,
    rangeFeet !== undefined && `range ${range} ft`,
  ]
    .filter(Boolean)
    .join(", ");
}

function damageWords({ average, dice, type }: Damage): string {
  return dice ? `${average} (${dice.replaceAll("-", "−")}) ${type}` : `${average} ${type}`;
}

/** How often it can be used, where that is limited. */
export function limitWords({ rechargeOn, usesPerDay, usesPerRest }: Feature): string | undefined {
  if (rechargeOn) return rechargeOn < 6 ? `Recharge ${rechargeOn}–6` : "Recharge 6";
  if (usesPerDay) return `${usesPerDay}/day`;
  return usesPerRest ? `${usesPerRest}/rest` : undefined;
}

/** The figures that a DM rolls with, in the order they are needed. */
export function figureWords({ attack, save, area, damage }: Feature): string[] {
  return [
    attack && attackWords(attack),
    area && `${area.feet} ft ${area.shape}`,
    save && `DC ${save.dc} ${save.ability} save${save.halfOnSuccess ? " for half" : ""}`,
    damage.map(damageWords).join(" + "),
  ].filter((words): words is string => Boolean(words));
}
