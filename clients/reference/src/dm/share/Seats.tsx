import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { useView } from "../../controls/table/useTable";
import { SeatRequests } from "./SeatRequests";
import { SeatRow } from "./SeatRow";
import { SeatSelect } from "./SeatSelect";
import { TableLock } from "./TableLock";

// Players look at this dialog. A secret one is handed out from its own details instead.
function isOpenlyPlayable({ side, seatId, hidden, secrets }: CombatantView): boolean {
  return (side !== "foe" || seatId !== undefined) && !hidden && !secrets?.coverName;
}

/** Who has joined, whether they are connected, and whom they play. */
export function Seats({ onShowCode }: { onShowCode: (seatId: string) => void }): ReactNode {
  const { seats, order, combatants } = useView((view) => view);
  const playable = order.filter((id) => isOpenlyPlayable(combatants[id]!));
  const playedBy = (seatId: string): string[] =>
    playable.flatMap((id) => (combatants[id]!.seatId === seatId ? combatants[id]!.name : []));

  return (
    <div className="space-y-6">
      <TableLock />
      <div>
        <h3 className="eyebrow mb-2">Seats</h3>
        {Object.keys(seats).length === 0 && (
          <p className="text-sm text-muted">
            Nobody has joined yet. Players scan the code, type a name and pick their character.
          </p>
        )}
        <ul aria-label="Seats">
          {Object.entries(seats).map(([seatId, { name }]) => (
            <SeatRow
              key={seatId}
              seatId={seatId}
              name={name}
              plays={playedBy(seatId)}
              onShowCode={() => onShowCode(seatId)}
            />
          ))}
        </ul>
        <SeatRequests isInPublic className="mt-2 rounded-lg" />
      </div>
      {playable.length > 0 && (
        <div>
          <h3 className="eyebrow mb-2">Who plays whom</h3>
          <div className="grid grid-cols-2 gap-3">
            {playable.map((id) => (
              <SeatSelect key={id} label={combatants[id]!.name} combatantId={id} />
            ))}
          </div>
        </div>
      )}
    </div>
  );
}
