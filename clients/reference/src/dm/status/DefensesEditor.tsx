import type { ReactNode } from "react";

import { Rejection } from "../../components/Rejection";
import { useCommand } from "../../table/useCommand";
import { DefenseLists, NO_DEFENSES } from "../controls/DefenseLists";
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
