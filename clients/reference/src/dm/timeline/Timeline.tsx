import { useCallback, useEffect, useRef, useState, type ReactNode } from "react";

import { api } from "../../controls/api";
import { Rejection } from "../../controls/rejections/Rejection";
import { useFetched } from "../../controls/table/useFetched";
import { useTableState } from "../../controls/table/useTable";
import { useDmAccess } from "../dmAccess";
import { FightList } from "./FightList";
import { PastFight } from "./PastFight";

/** It only reads, over HTTP, so the live table never knows of it. */
export function Timeline(): ReactNode {
  const { tableId, token } = useDmAccess();
  const listFights = useCallback(() => api.listFights(token, tableId), [token, tableId]);
  // A running fight grows with each command.
  const liveView = useTableState((state) => state.view);
  const { value, failure } = useFetched(listFights, liveView);
  // A lost connection leaves the DM's place in the fight as it was.
  const [fights, setFights] = useState(value);
  if (value && value !== fights) setFights(value);
  const [chosenFirst, choose] = useState<number>();
  const fight = fights?.find(({ first }) => first === chosenFirst) ?? fights?.at(-1);
  // So that a fight begun meanwhile doesn't take this one's place.
  if (fight && fight.first !== chosenFirst) choose(fight.first);

  // The arrow keys scrub as soon as it opens.
  const frame = useRef<HTMLDivElement>(null);
  const isLoaded = fights !== undefined;
  useEffect(() => frame.current?.querySelector<HTMLElement>("[type=range]")?.focus(), [isLoaded]);

  if (!fights) return <Rejection message={failure} />;
  if (!fight) {
    return (
      <p className="grid h-full place-items-center text-center text-muted">
        No fights yet. Once combat has started, you can replay it here.
      </p>
    );
  }
  return (
    <div ref={frame} className="flex h-full gap-3 max-md:flex-col md:gap-5">
      <FightList fights={fights} chosen={fight} onChoose={({ first }) => choose(first)} />
      <PastFight key={fight.first} fight={fight} />
    </div>
  );
}
