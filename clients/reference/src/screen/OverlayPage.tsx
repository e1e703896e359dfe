import type { ReactNode } from "react";

import { usePageTitle } from "../controls/page/usePageTitle";
import { TurnAnnouncer } from "../controls/table/TurnAnnouncer";
import { useTableState, useView } from "../controls/table/useTable";
import { LatestActions } from "./LatestActions";
import { Spectating } from "./Spectating";
import { Tile } from "./Tile";
import "./overlay.css";

const MOST_TILES = 8;
const STRIP = "rounded-[0.3em] bg-surface px-[0.6em] py-[0.2em]";

/** Nothing here waits for an animation frame or for focus, which a captured page may never get. */
export default function OverlayPage({ tableId }: { tableId: string }): ReactNode {
  return (
    <Spectating tableId={tableId} whileConnecting={<main aria-busy />}>
      <Overlay />
    </Spectating>
  );
}

function Overlay(): ReactNode {
  const { name, round, order, activeId } = useView((view) => view);
  const isLost = useTableState((state) => state.status === "reconnecting");
  usePageTitle(`${name} overlay`);

  // An order too long to show starts from whoever is acting.
  const start = order.length > MOST_TILES ? Math.max(order.indexOf(activeId ?? ""), 0) : 0;
  const shown = [...order.slice(start), ...order.slice(0, start)].slice(0, MOST_TILES);
  const others = order.length - shown.length;

  return (
    <main className="overlay">
      <h1 className="sr-only">{name}</h1>
      <TurnAnnouncer />
      {(order.length > 0 || isLost) && (
        <p className={`flex items-baseline justify-between gap-4 ${STRIP}`}>
          <span className="font-display">{round > 0 ? `Round ${round}` : "Gathering"}</span>
          <span role="status" className="text-[0.7em] text-bloodied">
            {isLost && "Reconnecting…"}
          </span>
        </p>
      )}
      <ol aria-label="Turn order" className="grid gap-[0.2em]">
        {shown.map((id) => (
          <Tile key={id} id={id} namedUpTo={1} />
        ))}
      </ol>
      {others > 0 && <p className={`text-[0.76em] text-muted ${STRIP}`}>and {others} more</p>}
      <LatestActions />
    </main>
  );
}
