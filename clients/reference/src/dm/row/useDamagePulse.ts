import { useEffect, useState } from "react";

import type { CombatantView } from "../../../connection";
import { useConnection, useTableEvents } from "../../controls/table/useTable";

export const PULSE_MS = 700;

/** While a concentrating combatant has just been hurt, a number that each new blow changes. */
export function useDamagePulse(combatantId: string, shown: CombatantView): number | undefined {
  const connection = useConnection();
  const [pulse, setPulse] = useState<number>();
  if (pulse && !shown.isConcentrating) setPulse(undefined);

  // An event is heard before the row is drawn again, so `shown` is still the state before it.
  function wasLowered(): boolean {
    const now = connection.state.view?.combatants[combatantId];
    return now?.maxHp === shown.maxHp && (now?.currentHp ?? 0) < (shown.currentHp ?? 0);
  }

  useTableEvents((event) => {
    if (event.type !== "DamageApplied" && event.type !== "HitPointsSet") return;
    if (event.combatantId !== combatantId || !shown.isConcentrating) return;
    if (event.type === "DamageApplied" || wasLowered()) setPulse((last = 0) => last + 1);
  });

  useEffect(() => {
    if (!pulse) return;
    const timer = setTimeout(() => setPulse(undefined), PULSE_MS);
    return () => clearTimeout(timer);
  }, [pulse]);

  return pulse;
}
