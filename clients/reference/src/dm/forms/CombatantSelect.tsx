import type { ReactNode } from "react";

import { useView } from "../../controls/table/useTable";
import { SelectField } from "./SelectField";

interface CombatantSelectProps {
  label: string;
  /** Empty for nobody. */
  value: string;
  /** What choosing nobody is called. */
  nobody: string;
  /** One who isn't offered. */
  except?: string;
  onChange: (combatantId: string) => void;
}

export function CombatantSelect({ nobody, except, ...select }: CombatantSelectProps): ReactNode {
  const order = useView((view) => view.order);
  const combatants = useView((view) => view.combatants);
  const names = order.filter((id) => id !== except).map((id) => [id, combatants[id]!.name]);
  return <SelectField {...select} options={{ "": nobody, ...Object.fromEntries(names) }} />;
}
