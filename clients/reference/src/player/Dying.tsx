import { useState, type ReactNode } from "react";

import { RollOrType } from "../controls/character/rolls/RollOrType";
import { DeathSavePips } from "../controls/combatant/DeathSavePips";
import { deathSaveRoll } from "../controls/combatant/deathSaveRoll";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { useView } from "../controls/table/useTable";
import type { HeldCombatant } from "./heldCombatant";

export function Dying({ id: combatantId, combatant }: HeldCombatant): ReactNode {
  const { deathSaves } = combatant;
  const isTheirTurn = useView((view) => view.activeId === combatantId);
  const round = useView((view) => view.round);
  const { ask, busy, rejection, dismiss } = useCommand();
  const [face, setFace] = useState<number>();
  if (!deathSaves) {
    if (face !== undefined) setFace(undefined);
    return null;
  }

  async function save(roll?: number): Promise<void> {
    setFace((await ask(deathSaveRoll(combatantId, deathSaves!, round, roll)))?.total);
  }

  return (
    <section aria-label="Death saves" className="space-y-3 rounded-xl bg-danger-soft p-3">
      <div role="status" className="flex items-center justify-between gap-2 text-xl">
        <p className="text-sm font-semibold">{face ? `You rolled ${face}` : "Death saves"}</p>
        <DeathSavePips deathSaves={deathSaves} />
      </div>
      {!deathSaves.outcome && (
        <RollOrType
          label="Death save"
          sides={20}
          size="large"
          variant={isTheirTurn ? "primary" : "outline"}
          disabled={busy}
          onRoll={(roll) => void save(roll)}
        >
          Roll a save
        </RollOrType>
      )}
      <Rejection message={rejection} onDismiss={dismiss} />
    </section>
  );
}
