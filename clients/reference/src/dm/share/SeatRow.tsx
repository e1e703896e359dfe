import { QrCode } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useAttempt } from "../../controls/rejections/useAttempt";
import { useCommand } from "../../controls/table/useCommand";
import { useTableState } from "../../controls/table/useTable";
import { useDmAccess } from "../dmAccess";

const TOUCHABLE = "pointer-coarse:min-h-10";

interface SeatRowProps {
  seatId: string;
  name: string;
  /** The names of those it plays, which tell two seats of one name apart. */
  plays: string[];
  onShowCode: () => void;
}

export function SeatRow({ seatId, name, plays, onShowCode }: SeatRowProps): ReactNode {
  const isConnected = useTableState((state) => state.presence?.seatIds.includes(seatId));
  const [isRevoking, setRevoking] = useState(false);
  return (
    <li>
      <div className="flex items-center gap-x-2.5 py-0.5">
        <span
          className={`size-2.5 shrink-0 rounded-full
            ${isConnected ? "bg-healthy" : "border border-line-strong"}`}
        />
        <span className="truncate">{name}</span>
        <span className="min-w-20 flex-1 text-sm wrap-anywhere text-muted">
          {[isConnected ? "connected" : "away", ...plays].join(" · ")}
        </span>
        <div className="flex">
          <Button
            variant="ghost"
            size="small"
            icon={QrCode}
            className={TOUCHABLE}
            onClick={onShowCode}
          >
            Code<span className="sr-only"> for the seat of {name}</span>
          </Button>
          <Button
            variant="ghost"
            size="small"
            aria-expanded={isRevoking}
            className={TOUCHABLE}
            onClick={() => setRevoking(true)}
          >
            Revoke<span className="sr-only"> the seat of {name}</span>
          </Button>
        </div>
      </div>
      {isRevoking && <Revoking seatId={seatId} name={name} onCancel={() => setRevoking(false)} />}
    </li>
  );
}

function Revoking(props: { seatId: string; name: string; onCancel: () => void }): ReactNode {
  const { seatId, name, onCancel } = props;
  const { replaceLink } = useDmAccess();
  const replacing = useAttempt();
  const { send, busy, rejection } = useCommand();
  const button = { size: "small", className: TOUCHABLE, disabled: busy || replacing.busy } as const;
  const revoke = (): Promise<boolean> => send({ type: "RevokeSeat", seatId });

  async function shutOut(): Promise<void> {
    // The invite goes first, so there is no moment in which to rejoin with the old one.
    if (await replacing.attempt(() => replaceLink("invite"))) await revoke();
  }

  return (
    <div className="mb-2 space-y-2 rounded-lg bg-page p-3">
      <p className="text-sm wrap-anywhere text-muted">
        {name} can join again with the same invite, unless you replace it. The others keep their
        seats either way.
      </p>
      <div className="flex flex-wrap gap-1.5">
        <Button variant="danger" {...button} onClick={() => void shutOut()}>
          Revoke and replace the invite
        </Button>
        <Button {...button} onClick={() => void revoke()}>
          Yes, revoke it
        </Button>
        <Button variant="ghost" {...button} onClick={onCancel}>
          Cancel
        </Button>
      </div>
      <Rejection message={replacing.rejection ?? rejection} />
    </div>
  );
}
