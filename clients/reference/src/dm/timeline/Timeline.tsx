import { useCallback, useEffect, useRef, useState, type ReactNode } from "react";

import type { Fight } from "../../../connection";
import { api } from "../../controls/api";
import { Rejection } from "../../controls/rejections/Rejection";
import { useFetched } from "../../controls/table/useFetched";
import { useTableState } from "../../controls/table/useTable";
import { useDmAccess } from "../dmAccess";
import { FightList } from "./FightList";
import { PastPlay } from "./PastPlay";

interface Place {
  /** The fight's first position. Absent in the whole log. */
  fightFirst?: number;
  position: number;
}

/** It reads over HTTP, so the live table knows nothing of it until the DM amends or returns. */
export function Timeline({ onReturned }: { onReturned: () => void }): ReactNode {
  const { tableId, token } = useDmAccess();
  const loadOutline = useCallback(() => api.logOutline(token, tableId), [token, tableId]);
  // A running fight grows with each command.
  const liveView = useTableState((state) => state.view);
  const { value, failure } = useFetched(loadOutline, liveView);
  // A lost connection leaves the DM's place in the fight as it was.
  const [outline, setOutline] = useState(value);
  if (value && value !== outline) setOutline(value);
  const [place, setPlace] = useState<Place>();
  const seek = useCallback((position: number) => setPlace((old) => ({ ...old, position })), []);

  // The arrow keys scrub as soon as it opens.
  const frame = useRef<HTMLDivElement>(null);
  const isLoaded = place !== undefined;
  useEffect(() => frame.current?.querySelector<HTMLElement>("[type=range]")?.focus(), [isLoaded]);

  if (!outline) return <Rejection message={failure} />;
  const { fights, commits } = outline;
  // The whole log opens at the moment on show, so what came just before a fight is a step away.
  const choose = (fight?: Fight): void =>
    setPlace({ fightFirst: fight?.first, position: fight?.first ?? place?.position ?? commits });
  if (!place) {
    // Only once, so that a fight begun meanwhile doesn't take this one's place.
    choose(fights.at(-1));
    return null;
  }
  const fight = fights.find(({ first }) => first === place.fightFirst);

  return (
    <div ref={frame} className="flex h-full gap-3 max-lg:flex-col lg:gap-5">
      <FightList {...{ fights, commits }} chosen={fight} onChoose={choose} />
      <PastPlay
        key={fight?.first}
        {...{ fight, commits, onReturned }}
        position={place.position}
        onSeek={seek}
      />
    </div>
  );
}
