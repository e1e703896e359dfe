import type { ReactNode } from "react";

import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { RollAnswerForm } from "../saves/RollAnswerForm";
import { WaitingRow } from "../saves/WaitingRow";
import type { StatusProps } from "../status/Counters";

export function InitiativeRequestRow({ combatantId, combatant }: StatusProps): ReactNode {
  const sender = useRefusableCommand();
  return (
    <WaitingRow combatant={combatant} about="initiative" question="Initiative" sender={sender}>
      <RollAnswerForm
        typed="total"
        mustType={combatant.initiativeModifier === undefined}
        toCommand={(value) =>
          value === undefined
            ? { type: "RollInitiative", combatantId, ifMissing: combatant.initiative === undefined }
            : { type: "SetInitiative", combatantId, value }
        }
        sender={sender}
      />
    </WaitingRow>
  );
}
