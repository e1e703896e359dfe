import type { ReactNode } from "react";

import { useView } from "../../controls/table/useTable";
import { ActionButtons } from "./ActionButtons";
import { actionsOf } from "./repertoire";

/** For a character who acts out of turn, as in an opportunity attack. */
export function OwnActions({ combatantId }: { combatantId: string }): ReactNode {
  const all = useView((view) => actionsOf(view, combatantId));
  const hasTheTurn = useView((view) => view.activeId === combatantId);
  const own = all.filter(({ isStandard }) => !isStandard);
  if (hasTheTurn || own.length === 0) return null;
  return (
    <div role="group" aria-label="Out of turn" className="flex flex-wrap gap-1 border-t p-2">
      <ActionButtons actorId={combatantId} actions={own} />
    </div>
  );
}
