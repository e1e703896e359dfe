import type { View } from "../../../connection";
import { useConnection } from "../../controls/table/useTable";
import type { Panel } from "./usePanel";

/** Whoever has the turn, or on a turn with no stat block, a boss who may act at its end. */
function nextToRun({ activeId = "", order, combatants, statBlocks }: View): string | undefined {
  if (combatants[activeId]?.statBlockId) return activeId;
  return order.find((id) => {
    const { statBlockId = "", hpStatus } = combatants[id]!;
    return statBlocks?.[statBlockId]?.legendaryActions && hpStatus !== "unconscious";
  });
}

/**
 * For after the DM moves the turn on: an open stat block changes to the one now wanted. A player
 * who ends their turn leaves it alone, since the DM may be reaching for a legendary action.
 */
export function useFollowTurn(panel: Panel): () => void {
  const connection = useConnection();
  return () => {
    const combatantId = nextToRun(connection.state.view!);
    if (!combatantId) return;
    panel.show((now) => (now?.kind === "statBlock" ? { ...now, combatantId } : now));
  };
}
