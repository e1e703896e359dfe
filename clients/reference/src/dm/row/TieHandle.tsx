import { GripVertical } from "lucide-react";
import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";

import { Tooltip } from "../../controls/page/Tooltip";
import { useConnection, useView } from "../../controls/table/useTable";
import { moveInTie, tieOf } from "../initiative/ties";
import { shortcut } from "../keyboard/shortcuts";
import { ROW_BUTTON, type CellProps } from "./cell";
import { rowOf } from "./rowFocus";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function TieHandle(cell: CellProps): ReactNode {
  const isTied = useView((view) => tieOf(view, cell.combatantId).length > 1);
  return isTied && <Grip {...cell} />;
}

/** Pointer events rather than the browser's drag and drop, which a finger can't start. */
function Grip({ combatantId, combatant, sender }: CellProps): ReactNode {
  const connection = useConnection();
  const landing = useRef<HTMLElement>(null);
  const tie = (): string[] => tieOf(connection.state.view!, combatantId);

  function mark(row: HTMLElement | null, edge?: "above" | "below"): void {
    landing.current?.removeAttribute("data-drop");
    landing.current = row;
    if (edge) row?.setAttribute("data-drop", edge);
  }
  useEffect(() => () => mark(null), []);

  function moveTo(place: number): void {
    const command = moveInTie(tie(), combatantId, place);
    if (command) void sender.send(command);
  }

  function aim({ currentTarget, pointerId, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const ids = tie();
    const under = ids.findIndex((id) => clientY < rowOf(id)!.getBoundingClientRect().bottom);
    const place = under < 0 ? ids.length - 1 : under;
    const own = ids.indexOf(combatantId);
    mark(place === own ? null : rowOf(ids[place]!), place < own ? "above" : "below");
  }

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    moveTo(tie().indexOf(combatantId) + by);
  }

  return (
    <Tooltip text="Reorder the tie: drag, or M and the arrows">
      <button
        type="button"
        aria-label={`Move ${combatant.name} within its tie, with the arrow keys`}
        className={`on-demand cursor-grab! touch-none! text-muted hover:text-ink max-sm:absolute
          max-sm:top-0 max-sm:right-1 ${ROW_BUTTON}`}
        onClick={({ currentTarget }) => currentTarget.focus()}
        onKeyDown={step}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={aim}
        onPointerUp={() => moveTo(tie().indexOf(landing.current?.dataset.row ?? ""))}
        onLostPointerCapture={() => mark(null)}
        {...shortcut("tie")}
      >
        <GripVertical aria-hidden className="size-4" />
      </button>
    </Tooltip>
  );
}
