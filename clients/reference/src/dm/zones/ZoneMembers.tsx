import type { ReactNode } from "react";

import type { Zone } from "../../../connection";
import { useView } from "../../controls/table/useTable";
import { isWorthAimingAt } from "../sides";
import { ZoneToggle } from "./ZoneToggles";

/** Everyone who could be in a zone. A press takes one in or out. */
export function ZoneMembers({ zone }: { zone: Zone }): ReactNode {
  const { order, combatants } = useView((view) => view);
  return (
    <div className="flex flex-wrap gap-1">
      {order
        .filter((id) => zone.members.includes(id) || isWorthAimingAt(combatants[id]!))
        .map((id) => (
          <ZoneToggle key={id} zone={zone} combatantId={id} words={combatants[id]!.name} />
        ))}
    </div>
  );
}
