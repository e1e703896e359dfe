import { RotateCcw } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { Amendable, Audience } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { AmendDialog } from "../amending/AmendDialog";
import { ReturnDialog } from "../amending/ReturnDialog";
import { useFrame } from "../amending/useFrame";
import { PastChanges } from "./PastChanges";
import { PastTable } from "./PastTable";
import { Scrubber, type Stretch } from "./Scrubber";

interface ReplayProps {
  stretch: Stretch;
  audience: Audience;
  position: number;
  onSeek: (position: number) => void;
  onReturned: () => void;
}

export function Replay(props: ReplayProps): ReactNode {
  const { stretch, audience, position, onSeek, onReturned } = props;
  const { value: frame, failure, isCurrent } = useFrame(position, audience);
  const [amendable, amend] = useState<Amendable>();
  const [returnPosition, offerReturn] = useState<number>();
  const isAsking = amendable !== undefined || returnPosition !== undefined;

  return (
    <>
      <section
        aria-label="The table in the past"
        aria-busy={!isCurrent}
        className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-xl border border-dashed
          border-bloodied/60 bg-page"
      >
        {frame && <PastTable frame={frame} audience={audience} />}
        {frame && <PastChanges frame={frame} onAmend={amend} />}
        <Rejection message={failure} className="m-3" />
      </section>
      <div className="flex justify-end gap-x-4 gap-y-2 max-xl:flex-col">
        <Scrubber
          stretch={stretch}
          position={position}
          isShown={isCurrent && frame !== undefined && !isAsking}
          onSeek={onSeek}
        />
        <Button icon={RotateCcw} className="self-end" onClick={() => offerReturn(position)}>
          Return the game to this moment
        </Button>
      </div>
      {amendable && <AmendDialog amendable={amendable} onClose={() => amend(undefined)} />}
      {returnPosition !== undefined && (
        <ReturnDialog
          position={returnPosition}
          onReturned={onReturned}
          onClose={() => offerReturn(undefined)}
        />
      )}
    </>
  );
}
