import type { SpellUse } from "../../../connection";
import { figuresAt, takesAmount } from "../../controls/spells/casting";
import { BOON_WORDS } from "../../controls/spells/spellWords";
import { d20sFor } from "../hand/aim";
import type { DieToType } from "../hand/RealDice";

const isRolled = (dice: string): boolean => dice.includes("d");

/** What a player with real dice types for a casting. */
export function spellDice(
  name: string,
  use: SpellUse,
  level: number,
  targetCount: number,
): DieToType[] {
  const { mostTargets, damage, boonDice } = figuresAt(use, level);
  const count = use.aim === "projectiles" ? mostTargets : targetCount;
  if (count === 0 && use.aim !== "self") return [];
  const dice = d20sFor(Array<string>(count).fill(name), [{ name, toHit: use.toHit }]);
  // One figure would stand for every hit, so the server rolls the damage of several.
  if (dice.length > 1) return dice;
  const label = use.aim === "projectiles" && count > 1 ? `${name}, each` : name;
  if (damage.some((harm) => isRolled(harm.dice))) {
    dice.push(...damage.map(({ type }): DieToType => ({ kind: "damage", label, type })));
  }
  if (use.boon && boonDice && isRolled(boonDice) && !takesAmount(use)) {
    dice.push({ kind: "amount", label: `${name}: ${BOON_WORDS[use.boon]}` });
  }
  return dice;
}
