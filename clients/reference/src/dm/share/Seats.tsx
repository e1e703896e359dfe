import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useTableState, useView } from "../../controls/table/useTable";
import { ConfirmButton } from "../forms/ConfirmButton";
import { SeatSelect } from "./SeatSelect";

// Players look at this dialog. A secret one is handed out from its own details instead.
function isOpenlyPlayable({ side, seatId, hidden, secrets }: CombatantView): boolean {
  return (side === "party" || seatId !== undefined) && !hidden && !secrets?.coverName;
}

/** Who has joined, whether they are connected, and whom they play. */
export function Seats(): ReactNode {
  const { seats, order, combatants } = useView((view) => view);
  const playable = order.filter((id) => isOpenlyPlayable(combatants[id]!));

  return (
    <div className="space-y-6">
      <div>
        <h3 className="eyebrow mb-2">Seats</h3>
        {Object.keys(seats).length === 0 && (
          <p className="text-sm text-muted">
            Nobody has joined yet. Players scan the code, type a name and pick their character.
          </p>
        )}
        <ul aria-label="Seats">
          {Object.entries(seats).map(([seatId, { name }]) => (
            <Seat key={seatId} seatId={seatId} name={name} />
          ))}
        </ul>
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

function Seat({ seatId, name }: { seatId: string; name: string }): ReactNode {
  const isConnected = useTableState((state) => state.presence?.seatIds.includes(seatId));
  const { send, rejection, dismiss } = useCommand();
  return (
    <li>
      <div className="flex items-center gap-2.5 py-0.5">
        <span
          className={`size-2.5 shrink-0 rounded-full
            ${isConnected ? "bg-healthy" : "border border-line-strong"}`}
        />
        <span className="truncate">{name}</span>
        <span className="flex-1 text-sm text-muted">{isConnected ? "connected" : "away"}</span>
        <ConfirmButton
          confirmation="Yes, revoke it"
          onConfirm={() => send({ type: "RevokeSeat", seatId })}
        >
          Revoke<span className="sr-only"> the seat of {name}</span>
        </ConfirmButton>
      </div>
      <Rejection message={rejection} onDismiss={dismiss} />
    </li>
  );
}
