import { useState, type ReactNode } from "react";

import { useTableEvents } from "../table/useTable";

/** Tints its positioned parent for a moment when the combatant is hit or healed. */
export function ImpactFlash({ combatantId }: { combatantId: string }): ReactNode {
  const [impact, setImpact] = useState<{ count: number; isHit: boolean }>();
  useTableEvents((event) => {
    if (event.type !== "DamageApplied" && event.type !== "HealingApplied") return;
    if (event.combatantId !== combatantId) return;
    setImpact((last) => ({ count: (last?.count ?? 0) + 1, isHit: event.type === "DamageApplied" }));
  });

  if (!impact) return null;
  return (
    <span
      key={impact.count}
      onAnimationEnd={() => setImpact(undefined)}
      className={`pointer-events-none absolute inset-0 animate-impact rounded-[inherit] opacity-0
        ${impact.isHit ? "bg-red-500" : "bg-healthy"}`}
    />
  );
}
