import type { ReactNode } from "react";

import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import type { StatusProps } from "../status/Counters";
import { RollAnswerForm } from "./RollAnswerForm";
import { WaitingRow } from "./WaitingRow";

export function DeathSaveRow({ combatantId, combatant }: StatusProps): ReactNode {
  const sender = useRefusableCommand();
  return (
    <WaitingRow combatant={combatant} about="death save" question="Death save" sender={sender}>
      <RollAnswerForm
        typed="d20"
        toCommand={(roll) => ({ type: "RollDeathSave", combatantId, roll })}
        sender={sender}
      />
    </WaitingRow>
  );
}
