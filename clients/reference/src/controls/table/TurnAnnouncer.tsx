import type { ReactNode } from "react";

import { useCombatant, useTableState, useView } from "./useTable";

/** Tells a screen reader whose turn it is. */
export function TurnAnnouncer(): ReactNode {
  const round = useView((view) => view.round);
  const active = useCombatant(useView((view) => view.activeId));
  const seatId = useTableState((state) => state.seatId);

  let words = round > 0 ? `Round ${round}.` : "Not in combat.";
  if (active) {
    const isOwn = seatId !== undefined && active.seatId === seatId;
    words += isOwn ? ` Your turn, ${active.name}.` : ` ${active.name}'s turn.`;
  }
  return (
    <p aria-live="polite" aria-atomic className="sr-only">
      {words}
    </p>
  );
}
