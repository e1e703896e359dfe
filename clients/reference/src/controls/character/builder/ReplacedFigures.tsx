import type { ReactNode } from "react";

import type { Sheet } from "../../../../connection";
import { useCombatant } from "../../table/useTable";

interface ReplacedFiguresProps {
  combatantId: string;
  sheet: Sheet;
  isHpToBeRolled: boolean;
}

/** A first sheet takes the place of the HP and AC that were typed in or imported. */
export function ReplacedFigures(props: ReplacedFiguresProps): ReactNode {
  const { combatantId, sheet, isHpToBeRolled } = props;
  const { maxHp, ac } = useCombatant(combatantId) ?? {};
  const changes = [
    { figure: "max HP", from: maxHp, to: isHpToBeRolled ? "a new roll" : sheet.maxHp },
    { figure: "AC", from: ac, to: sheet.ac },
  ]
    .filter(({ from, to }) => from !== undefined && from !== to)
    .map(({ figure, from, to }) => `${figure} from ${from} to ${to}`);
  if (changes.length === 0) return null;
  return <p className="w-full text-sm text-bloodied">Saving changes {changes.join(", and ")}.</p>;
}
