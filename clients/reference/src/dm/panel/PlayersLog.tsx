import { useCallback, useMemo, type ReactNode } from "react";

import type { TableKeys } from "../../../connection";
import { api } from "../../controls/api";
import { Rejection } from "../../controls/rejections/Rejection";
import { CombatLog } from "../../controls/table/CombatLog";
import { useFetched } from "../../controls/table/useFetched";
import { useTableState } from "../../controls/table/useTable";

/**
 * The log that a screen opened now would be sent. It is fetched whole after each change, as hiding
 * or disguising a combatant takes earlier lines out of it.
 */
export function PlayersLog({ keys: { tableId, spectatorToken } }: { keys: TableKeys }): ReactNode {
  const view = useTableState((state) => state.view);
  const ownLog = useTableState((state) => state.log);
  const version = useMemo(() => [view, ownLog], [view, ownLog]);
  const load = useCallback(() => api.tableView(spectatorToken, tableId), [spectatorToken, tableId]);
  const { value, failure } = useFetched(load, version);

  return (
    <section aria-label="The players' log">
      <h3 className="eyebrow mt-4 mb-2">Their log</h3>
      <Rejection message={failure} />
      {value && <CombatLog lines={value.log} className="max-h-80 rounded-xl bg-page p-3" />}
    </section>
  );
}
