import type { ReactNode } from "react";

import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { DefenseLists, NO_DEFENSES } from "../forms/DefenseLists";
import type { StatusProps } from "./Counters";

export function DefensesEditor({ combatantId, combatant }: StatusProps): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  return (
    <div className="space-y-2">
      <h3 className="eyebrow">Defenses</h3>
      <DefenseLists
        defenses={combatant.defenses ?? NO_DEFENSES}
        onChange={(defenses) => void send({ type: "SetDefenses", combatantId, ...defenses })}
      />
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
