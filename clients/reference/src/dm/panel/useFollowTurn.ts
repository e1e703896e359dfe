import { useConnection } from "../../table/useTable";
import type { Panel } from "./usePanel";

/**
 * For after the DM moves the turn on: an open stat block changes to that of whoever acts. A player
 * who ends their turn leaves it alone, since the DM may be reaching for a legendary action.
 */
export function useFollowTurn(panel: Panel): () => void {
  const connection = useConnection();
  return () => {
    const { activeId, combatants } = connection.state.view!;
    if (!activeId || !combatants[activeId]?.statBlockId) return;
    panel.show((now) => (now?.kind === "statBlock" ? { ...now, combatantId: activeId } : now));
  };
}
