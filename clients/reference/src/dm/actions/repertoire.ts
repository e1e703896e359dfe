import type { ActionView, CombatantView, Counter, FeatureKind, View } from "../../../connection";
import { signed } from "../../controls/forms/wholeNumber";

export const ON_ITS_TURN: FeatureKind[] = ["action", "bonus_action"];

const NONE: ActionView[] = [];

export function actionsOf({ actions, combatants }: View, combatantId: string): ActionView[] {
  const combatant = combatants[combatantId];
  if (!combatant || combatant.isLair) return NONE;
  return actions[combatantId] ?? actions[combatant.statBlockId ?? ""] ?? actions.anyone ?? NONE;
}

export function counterFor({ secrets }: CombatantView, name: string): Counter | undefined {
  return secrets?.counters.find((counter) => counter.name === name);
}

export function makesAttacks({ toHit, aim }: ActionView): boolean {
  return toHit !== undefined || aim === "routine";
}

/** The one figure that tells it from the others: "+7", "DC 21 DEX" or "×3". */
export function keyFigure({
  toHit,
  save,
  routine = [],
}: Partial<Pick<ActionView, "toHit" | "save" | "routine">>): string | undefined {
  if (toHit !== undefined) return signed(toHit);
  if (save) return `DC ${save.dc} ${save.ability}`;
  return routine.length > 1 ? `×${routine.length}` : undefined;
}
