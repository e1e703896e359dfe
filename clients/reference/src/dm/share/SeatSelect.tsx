import type { ReactNode } from "react";

import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { SelectField } from "../forms/SelectField";

const NO_SEAT = "";

/** Hands a combatant to a player, or takes it back. It belongs in a grid. */
export function SeatSelect(props: { label: string; combatantId: string }): ReactNode {
  const { label, combatantId } = props;
  const seats = useView((view) => view.seats);
  const holder = useView((view) => view.combatants[combatantId]?.seatId);
  const { send, rejection, dismiss } = useCommand();
  const players = Object.entries(seats).map(([seatId, { name }]) => [seatId, name] as const);

  return (
    <>
      <SelectField<string>
        label={label}
        value={holder ?? NO_SEAT}
        options={{ [NO_SEAT]: "The DM", ...Object.fromEntries(players) }}
        onChange={(seatId) => send({ type: "AssignSeat", combatantId, seatId: seatId || null })}
      />
      <Rejection message={rejection} onDismiss={dismiss} className="order-last col-span-full" />
    </>
  );
}
