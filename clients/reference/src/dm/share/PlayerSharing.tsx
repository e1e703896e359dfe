import { useState, type ReactNode } from "react";

import { useView } from "../../controls/table/useTable";
import { SeatCode } from "./SeatCode";
import { Seats } from "./Seats";
import { SharedLink } from "./SharedLink";

/** The invite beside the seats. A seat's code takes its place, so only one is in view. */
export function PlayerSharing({ inviteLink }: { inviteLink?: string }): ReactNode {
  const [shownSeatId, showSeat] = useState("");
  const shownName = useView((view) => view.seats[shownSeatId]?.name);
  return (
    <>
      {shownName && inviteLink ? (
        <SeatCode
          key={shownSeatId}
          seatId={shownSeatId}
          name={shownName}
          inviteLink={inviteLink}
          onBack={() => showSeat("")}
        />
      ) : (
        <SharedLink
          link="invite"
          label="Invite link"
          url={inviteLink}
          whenReplaced="Seated players keep their seats."
        />
      )}
      <Seats onShowCode={showSeat} />
    </>
  );
}
