import { useCallback, type ReactNode } from "react";

import { api } from "../../controls/api";
import { useFetched } from "../../controls/table/useFetched";
import { useView } from "../../controls/table/useTable";
import { useDmAccess } from "../dmAccess";
import { DifficultyGauge } from "./DifficultyGauge";
import { DifficultyMethodSwitch } from "./DifficultyMethodSwitch";
import { encounterLabels, namingTheGone, toFoeGroup, type GroupDraft } from "./encounterDraft";

export function DraftDifficulty({ groups }: { groups: GroupDraft[] }): ReactNode {
  const { tableId, token } = useDmAccess();
  // These change with the party's levels and with the method.
  const marks = useView((view) => view.difficulty?.marks);
  const weigh = useCallback(
    async () => api.weighEncounter(token, tableId, groups.map(toFoeGroup)),
    [token, tableId, groups],
  );
  const { value, failure } = useFetched(weigh, marks, encounterLabels(groups));
  const hasCustomFoes = groups.some((group) => !group.creature);
  return (
    <div className="min-h-20 shrink-0 space-y-1 border-t pt-1.5">
      {/* The rating's words flow beside it, which leaves the foes another row. */}
      <div className="float-right mb-1 ml-2">
        <DifficultyMethodSwitch />
      </div>
      {value && (
        <div className="pt-1.5">
          <DifficultyGauge difficulty={value} />
        </div>
      )}
      {hasCustomFoes && <p className="text-xs text-muted">Custom foes have no XP to count.</p>}
      {failure && (
        <p role="status" className="text-sm wrap-anywhere text-muted">
          {namingTheGone(failure, groups)}
        </p>
      )}
    </div>
  );
}
