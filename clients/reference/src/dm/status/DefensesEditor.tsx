import type { ReactNode } from "react";

import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useExpected } from "../../controls/table/useExpected";
import { DefenseLists, NO_DEFENSES } from "../forms/DefenseLists";
import type { StatusProps } from "./Counters";

export function DefensesEditor({ combatantId, combatant }: StatusProps): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  const [was, expect] = useExpected(combatant.defenses ?? NO_DEFENSES);
  return (
    <div className="space-y-2">
      <h3 className="eyebrow">Defenses</h3>
      <DefenseLists
        defenses={was}
        onChange={(defenses) =>
          expect(defenses, send({ type: "SetDefenses", combatantId, ...defenses, was }))
        }
      />
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
