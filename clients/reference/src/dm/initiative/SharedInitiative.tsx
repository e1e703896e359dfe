import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useOpenFightDialog } from "../fightDialogs";
import type { StatusProps } from "../status/Counters";

export function SharedInitiative({ combatantId, combatant }: StatusProps): ReactNode {
  const openDialog = useOpenFightDialog();
  const { send, rejection, dismiss } = useCommand();
  return (
    <div className="space-y-2">
      <h3 className="eyebrow">Initiative</h3>
      <div className="flex flex-wrap gap-2 *:pointer-coarse:min-h-10">
        <Button size="small" onClick={() => openDialog({ kind: "shareInitiative", combatantId })}>
          Share with others
        </Button>
        {combatant.secrets?.initiativeGroup && (
          <Button
            size="small"
            onClick={() => send({ type: "ShareInitiative", combatantIds: [combatantId] })}
          >
            Leave its group
          </Button>
        )}
      </div>
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
