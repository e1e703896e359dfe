import type { CSSProperties, ReactNode } from "react";

import { CombatantName } from "../controls/combatant/CombatantName";
import { Emblem } from "../controls/page/Emblem";
import { usePageTitle } from "../controls/page/usePageTitle";
import { ConnectionBanner } from "../controls/table/ConnectionBanner";
import { TurnAnnouncer } from "../controls/table/TurnAnnouncer";
import { useCombatant, useView } from "../controls/table/useTable";
import { boardLayout, isCrowded } from "./boardLayout";
import { LatestActions } from "./LatestActions";
import { Spectating } from "./Spectating";
import { Tile } from "./Tile";
import "./board.css";

export default function WatchPage({ tableId }: { tableId: string }): ReactNode {
  return (
    <Spectating tableId={tableId}>
      <Board />
    </Spectating>
  );
}

function Board(): ReactNode {
  const { name, order, activeId } = useView((view) => view);
  const { columns, rows, start, end } = boardLayout(order.length, order.indexOf(activeId ?? ""));
  usePageTitle(name);

  return (
    <main data-crowded={isCrowded(columns, rows)} className="board">
      <ConnectionBanner className="text-[length:0.8em]" />
      <TurnAnnouncer />
      <Heading />
      <LatestActions />
      {order.length === 0 ? (
        <div className="flex flex-1 flex-col items-center justify-center gap-[0.6em] text-muted">
          <Emblem className="size-[4em]" />
          <p>All is quiet, for now.</p>
        </div>
      ) : (
        <ol
          aria-label="Turn order"
          data-columns={columns}
          style={{ "--columns": columns, "--rows": rows } as CSSProperties}
          className="board-order"
        >
          {order.slice(start, end).map((id) => (
            <Tile key={id} id={id} namedUpTo={columns === 1 ? 2 : 1} />
          ))}
        </ol>
      )}
      {end - start < order.length && (
        <p className="board-label -my-[0.5em] text-center">
          {start + 1} to {end} of {order.length}
        </p>
      )}
    </main>
  );
}

function Heading(): ReactNode {
  const { name, round, activeId, nextId } = useView((view) => view);
  const active = useCombatant(activeId);
  const next = useCombatant(nextId);
  return (
    <header className="board-heading">
      <div className="min-w-0">
        <h1 className="board-label truncate">{name}</h1>
        <p className="font-display text-[1.5em]">{round > 0 ? `Round ${round}` : "Gathering"}</p>
      </div>
      {active && (
        <div key={activeId} className="grid min-w-0 animate-[appear_500ms_ease-out]">
          <p className="board-label">Now</p>
          <CombatantName
            name={active.name}
            className="max-w-full font-display text-[2.1em] text-accent"
          />
        </div>
      )}
      {active && next && (
        <div className="grid min-w-0">
          <p className="board-label">Next</p>
          <CombatantName
            name={next.name}
            className="max-w-full font-display text-[1.2em] leading-normal"
          />
        </div>
      )}
    </header>
  );
}
