import { useState, type ReactNode } from "react";

import { useCombatant, useTableState, useView } from "../controls/table/useTable";

/** The party member that this seat has asked the DM for, while no answer has come. */
export function useAskedForId(): string | undefined {
  const seatId = useTableState((state) => state.seatId);
  return useView((view) => view.seats[seatId ?? ""]?.asksFor);
}

/** How this seat's request for a character stands. A granted one needs no words. */
export function OwnRequest(): ReactNode {
  const seatId = useTableState((state) => state.seatId);
  const askedForId = useAskedForId();
  const [lastAskedForId, setLastAskedForId] = useState(askedForId);
  if (askedForId && askedForId !== lastAskedForId) setLastAskedForId(askedForId);
  const wanted = useCombatant(lastAskedForId);
  const isGranted = wanted !== undefined && wanted.seatId === seatId;
  if (!askedForId && isGranted) setLastAskedForId(undefined);

  if (!wanted || isGranted) return null;
  return (
    <p role="status" className="rounded-xl bg-accent-soft px-4 py-3 wrap-anywhere text-accent">
      {askedForId
        ? `You asked for ${wanted.name}. Waiting for the DM to approve…`
        : `The DM didn't hand ${wanted.name} over.`}
    </p>
  );
}
