import { Smartphone } from "lucide-react";
import type { ReactNode } from "react";

import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useCombatant, useTableState, useView } from "../../controls/table/useTable";
import { ApproveOrDecline } from "../forms/ApproveOrDecline";

interface SeatRequestsProps {
  /** Players can read this place, so it keeps to what they know. */
  isInPublic?: boolean;
  className: string;
}

/** Players who ask for a character that another seat holds, as after changing phones. */
export function SeatRequests({ isInPublic = false, className }: SeatRequestsProps): ReactNode {
  const seats = useView((view) => view.seats);
  return (
    <div aria-live="polite" className="max-h-44 shrink-0 overflow-y-auto">
      {Object.entries(seats).map(
        ([seatId, { name, asksFor }]) =>
          asksFor && (
            <SeatRequest
              // A changed wish is a new question, with buttons of its own.
              key={`${seatId} ${asksFor}`}
              {...{ seatId, asker: name, combatantId: asksFor, isInPublic, className }}
            />
          ),
      )}
    </div>
  );
}

interface SeatRequestProps extends SeatRequestsProps {
  seatId: string;
  asker: string;
  combatantId: string;
}

function SeatRequest(props: SeatRequestProps): ReactNode {
  const { seatId, asker, combatantId, isInPublic, className } = props;
  const wanted = useCombatant(combatantId);
  const holderId = wanted?.seatId ?? "";
  const holder = useView((view) => view.seats[holderId]?.name);
  const isHolderHere = useTableState((state) => state.presence?.seatIds.includes(holderId));
  const { send, busy, rejection, dismiss } = useCommand();
  if (!wanted || (isInPublic && wanted.hidden)) return null;

  const question = `${asker} asks for ${(isInPublic && wanted.secrets?.coverName) || wanted.name}`;
  const answer = (accept: boolean): void =>
    void send({ type: "AnswerSeatRequest", seatId, accept, combatantId });

  return (
    <div
      role="group"
      aria-label={question}
      className={`flex animate-appear flex-wrap items-center justify-end gap-2 bg-accent-soft py-1.5
        pr-1.5 pl-3 text-sm ${className}`}
    >
      <Smartphone aria-hidden className="size-4 shrink-0 text-accent" />
      <p className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <span className="font-semibold">{question}.</span>{" "}
        {holder && (
          <span className={isHolderHere ? "font-semibold text-bloodied" : "text-muted"}>
            That closes the seat of {holder}, who is {isHolderHere ? "connected now" : "away"}.
          </span>
        )}
      </p>
      <ApproveOrDecline busy={busy} onAnswer={answer} />
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </div>
  );
}
