import type { SpellView } from "../../../connection";
import { chosenUse, takesAmount } from "../../controls/spells/casting";
import { hasRealDice } from "../hand/useRealDice";
import { spellDice } from "../spells/spellDice";

/** Whether a power has nothing to choose, type or read first. */
export function isOneTap(power: SpellView): boolean {
  const { name, level, uses, isManual } = power;
  const use = chosenUse(power, {});
  const hasChoices = uses.length > 1 || level > 0 || use.creatures || takesAmount(use);
  const hasDiceToType = hasRealDice() && spellDice(name, use, level, 0).length > 0;
  return use.aim === "self" && !hasChoices && !hasDiceToType && !isManual;
}
