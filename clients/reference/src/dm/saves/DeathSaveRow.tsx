import type { ReactNode } from "react";

import { deathSaveRoll } from "../../controls/combatant/deathSaveRoll";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";
import type { StatusProps } from "../status/Counters";
import { RollAnswerForm } from "./RollAnswerForm";
import { WaitingRow } from "./WaitingRow";

export function DeathSaveRow({ combatantId, combatant }: StatusProps): ReactNode {
  const sender = useRefusableCommand();
  const round = useView((view) => view.round);
  return (
    <WaitingRow combatant={combatant} about="death save" question="Death save" sender={sender}>
      <RollAnswerForm
        typed="d20"
        toCommand={(roll) => deathSaveRoll(combatantId, combatant.deathSaves!, round, roll)}
        sender={sender}
      />
    </WaitingRow>
  );
}
