import { CircleDashed } from "lucide-react";
import type { ReactNode } from "react";

import { useView } from "../../controls/table/useTable";
import type { CellProps } from "../row/cell";

/** The zones that a row's combatant is in. A press takes it out. */
export function ZoneTags({ combatantId, combatant, sender }: CellProps): ReactNode {
  const zones = Object.values(useView((view) => view.zones) ?? {});
  return zones
    .filter(({ members }) => members.includes(combatantId))
    .map(({ id: zoneId, name }) => (
      <button
        key={zoneId}
        type="button"
        aria-label={`Take ${combatant.name} out of ${name}`}
        className="mr-1 flex min-h-7 max-w-40 min-w-0 items-center gap-1 rounded-md px-1 text-xs
          hover:bg-line pointer-coarse:min-h-10"
        onClick={() => sender.send({ type: "SetInZone", combatantId, zoneId, inside: false })}
      >
        <CircleDashed aria-hidden className="size-3.5 shrink-0 text-accent" />
        <span className="truncate">{name}</span>
      </button>
    ));
}
