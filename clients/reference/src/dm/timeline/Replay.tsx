import { useCallback, type ReactNode } from "react";

import type { Audience, Fight } from "../../../connection";
import { api } from "../../controls/api";
import { Rejection } from "../../controls/rejections/Rejection";
import { useFetched } from "../../controls/table/useFetched";
import { useDmAccess } from "../dmAccess";
import { PastTable } from "./PastTable";
import { Scrubber } from "./Scrubber";

interface ReplayProps {
  fight: Fight;
  audience: Audience;
  position: number;
  onSeek: (position: number) => void;
}

export function Replay({ fight, audience, position, onSeek }: ReplayProps): ReactNode {
  const { tableId, token } = useDmAccess();
  const seek = useCallback(
    () => api.frame(token, tableId, position, audience),
    [token, tableId, position, audience],
  );
  const { value: frame, failure, isCurrent } = useFetched(seek);

  return (
    <>
      <section
        aria-label="The table in the past"
        aria-busy={!isCurrent}
        className="flex min-h-0 flex-1 flex-col overflow-hidden rounded-xl border border-dashed
          border-bloodied/60 bg-page"
      >
        {frame && <PastTable frame={frame} audience={audience} />}
        <Rejection message={failure} className="m-3" />
      </section>
      <Scrubber
        fight={fight}
        position={position}
        isShown={isCurrent && frame !== undefined}
        onSeek={onSeek}
      />
    </>
  );
}
