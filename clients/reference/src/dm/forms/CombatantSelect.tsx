import type { ReactNode } from "react";

import { useView } from "../../controls/table/useTable";
import { SelectField } from "./SelectField";

interface CombatantSelectProps {
  label: string;
  /** Empty for nobody. */
  value: string;
  /** What choosing nobody is called. */
  nobody: string;
  onChange: (combatantId: string) => void;
}

export function CombatantSelect({ nobody, ...select }: CombatantSelectProps): ReactNode {
  const order = useView((view) => view.order);
  const combatants = useView((view) => view.combatants);
  const names = order.map((id) => [id, combatants[id]!.name]);
  return <SelectField {...select} options={{ "": nobody, ...Object.fromEntries(names) }} />;
}
