import { useEffect, type ReactNode } from "react";

import { useView } from "../controls/table/useTable";
import type { Panel } from "./panel/usePanel";
import { CombatantRow } from "./row/CombatantRow";
import { activeRow, isEditingARow } from "./row/rowFocus";

export function CombatantList({ panel }: { panel: Panel }): ReactNode {
  const order = useView((view) => view.order);
  const { content, toggle } = panel;
  if (order.length === 0) return <NobodyYet />;
  return (
    <>
      <ol aria-label="Turn order" className="relative min-h-0 flex-1 scroll-py-14 overflow-y-auto">
        {order.map((id) => (
          <CombatantRow
            key={id}
            id={id}
            shownAs={content?.combatantId === id ? content.kind : undefined}
            onToggle={toggle}
          />
        ))}
      </ol>
      <FollowTheTurn />
    </>
  );
}

/** Keeps the active row in sight, unless that would pull away one that the DM is editing. */
function FollowTheTurn(): ReactNode {
  const activeId = useView((view) => view.activeId);
  useEffect(() => {
    if (!isEditingARow()) activeRow()?.scrollIntoView({ block: "nearest" });
  }, [activeId]);
  return null;
}

function NobodyYet(): ReactNode {
  return (
    <div className="flex min-h-0 flex-1 flex-col items-center justify-center gap-2 p-6 text-center">
      <p className="font-display text-xl">Nobody is here yet</p>
      <p className="max-w-sm text-sm leading-6 text-muted">
        Type <span className="text-ink">3 goblins</span> in the box above and press Enter. For the
        party, type <span className="text-ink">Mira hp 24 ac 15</span> and choose Party member.
      </p>
      <p className="max-w-sm text-sm leading-6 text-muted">
        For monsters of your own, drop their files here or paste a stat block.
      </p>
    </div>
  );
}
