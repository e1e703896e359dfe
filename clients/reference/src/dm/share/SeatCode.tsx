import { useCallback, useEffect, useRef, type ReactNode } from "react";

import { api } from "../../controls/api";
import { Button } from "../../controls/forms/Button";
import { CopyField } from "../../controls/links/CopyField";
import { QrCode } from "../../controls/links/QrCode";
import { seatLink } from "../../controls/links/tokenKeys";
import { Rejection } from "../../controls/rejections/Rejection";
import { useFetched } from "../../controls/table/useFetched";
import { useDmAccess } from "../dmAccess";

interface SeatCodeProps {
  seatId: string;
  name: string;
  inviteLink: string;
  onBack: () => void;
}

/** The link into one seat, for its player's new phone. */
export function SeatCode({ seatId, name, inviteLink, onBack }: SeatCodeProps): ReactNode {
  const { tableId, token } = useDmAccess();
  const load = useCallback(() => api.seatKeys(token, tableId, seatId), [token, tableId, seatId]);
  const { value: keys, failure } = useFetched(load);
  const url = keys && seatLink(inviteLink, keys.token);
  const element = useRef<HTMLDivElement>(null);
  // On a phone it lies above the list in which it was chosen.
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [url]);

  return (
    <div ref={element} className="space-y-3">
      {url && (
        <>
          <QrCode text={url} label={`QR code of the seat of ${name}`} className="mx-auto size-68" />
          <CopyField label="Seat link" value={url} />
        </>
      )}
      <Rejection message={failure} />
      <p className="text-center text-sm wrap-anywhere text-accent">
        For {name} only. Whoever opens it plays from this seat.
      </p>
      <Button className="w-full" onClick={onBack}>
        Back to the invite
      </Button>
    </div>
  );
}
