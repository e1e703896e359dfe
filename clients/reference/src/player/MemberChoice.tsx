import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { Invitation } from "../../connection";
import type { SeatWish } from "./useSeatTaking";

interface MemberChoiceProps {
  invitation: Invitation;
  /** A member that looks taken may be held by this very player, whose reply was lost. */
  unanswered?: SeatWish;
  disabled: boolean;
  onChoose: (wish: SeatWish) => void;
}

/** A member who was just taken keeps its place, so no other slides under a descending thumb. */
export function MemberChoice(props: MemberChoiceProps): ReactNode {
  const { invitation, unanswered, disabled, onChoose } = props;
  const members = [
    ...invitation.freeMembers.map((member) => ({ ...member, isFree: true })),
    ...invitation.heldMembers.map((member) => ({ ...member, isFree: false })),
  ];
  const [listed, setListed] = useState(members);
  const newcomers = members.filter(({ id }) => !listed.some((member) => member.id === id));
  if (newcomers.length > 0) setListed([...listed, ...newcomers]);

  if (listed.length === 0) return null;
  return (
    <section className="space-y-2">
      <h2 className="eyebrow">Tap your character</h2>
      {listed.map(({ id, name, isFree: wasFree }) => {
        const now = members.find((member) => member.id === id);
        const mayTake = now?.isFree || unanswered?.combatantId === id;
        const mayAsk = !mayTake && now !== undefined && !wasFree;
        return (
          <button
            key={id}
            type="button"
            disabled={disabled || !(mayTake || mayAsk)}
            onClick={() => onChoose(mayTake ? { combatantId: id } : { asksFor: id })}
            className="card flex min-h-15 w-full items-center justify-between gap-3 px-5 text-left
              enabled:hover:border-accent disabled:opacity-50"
          >
            <span className="truncate font-display text-xl">{now?.name ?? name}</span>
            {mayTake ? (
              <ChevronRight aria-hidden className="size-5 shrink-0 text-accent" />
            ) : (
              <span className="shrink-0 text-sm text-muted">{mayAsk ? "Ask the DM" : "Taken"}</span>
            )}
          </button>
        );
      })}
      {listed.some(({ isFree }) => !isFree) && (
        <p className="text-sm text-muted">
          On a new phone? Tap your character, and it is yours again once the DM approves.
        </p>
      )}
    </section>
  );
}
