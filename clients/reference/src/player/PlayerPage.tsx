import { useState, type ReactNode } from "react";

import { Button } from "../controls/forms/Button";
import { forget, recall, remember } from "../controls/links/deviceMemory";
import type { TokenKey } from "../controls/links/tokenKeys";
import { useLinkToken } from "../controls/links/useLinkToken";
import { Notice } from "../controls/page/Notice";
import { TableProvider } from "../controls/table/TableProvider";
import { JoinForm } from "./JoinForm";
import { Seat } from "./Seat";

/** The invitation's page, which becomes the player's own once they have a seat. */
export default function PlayerPage({ tableId }: { tableId: string }): ReactNode {
  const inviteToken = useLinkToken(`invite:${tableId}`);
  const firstSeatToken = useLinkToken(`seat:${tableId}`);
  // A seat's link overrides a seat that was taken here.
  return <Player key={firstSeatToken} {...{ tableId, inviteToken, firstSeatToken }} />;
}

interface PlayerProps {
  tableId: string;
  inviteToken?: string;
  firstSeatToken?: string;
}

function Player({ tableId, inviteToken, firstSeatToken }: PlayerProps): ReactNode {
  const seatKey: TokenKey = `seat:${tableId}`;
  const [seatToken, setSeatToken] = useState(firstSeatToken);
  const [startsBuilding, setStartsBuilding] = useState(false);

  function sitDown(token: string, wantsToBuild: boolean): void {
    setStartsBuilding(wantsToBuild);
    remember(seatKey, token);
    setSeatToken(token);
  }

  function standUp(): void {
    // Another tab may have taken a new seat since.
    if (recall(seatKey) === seatToken) forget(seatKey);
    setSeatToken(recall(seatKey));
  }

  if (seatToken) {
    const seatGone = (
      <Notice title="Your seat is gone" action={<Button onClick={standUp}>Join again</Button>}>
        The DM took it back or moved it to another device, or the table was deleted.
      </Notice>
    );
    return (
      <TableProvider key={seatToken} tableId={tableId} token={seatToken} whenRefused={seatGone}>
        <Seat startsBuilding={startsBuilding} />
      </TableProvider>
    );
  }
  if (!inviteToken) {
    return (
      <Notice title="You need an invitation">Scan your DM's code, or ask for the link.</Notice>
    );
  }
  return (
    <JoinForm key={inviteToken} tableId={tableId} inviteToken={inviteToken} onSeated={sitDown} />
  );
}
