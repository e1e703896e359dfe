import { ChevronsUp } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { LevelSummary } from "../../../connection";
import { Button } from "../forms/Button";
import { Dialog } from "../page/Dialog";
import { Rejection } from "../rejections/Rejection";
import { useCommand } from "../table/useCommand";
import { useTableEvents, useTableState } from "../table/useTable";
import type { HeldCharacter } from "./heldCharacter";
import { RollOrType } from "./rolls/RollOrType";

/** Offers a level that has been earned, and then shows what it changed. */
export function LevelOffer({ combatantId, held }: HeldCharacter): ReactNode {
  const { ask, busy, rejection, dismiss } = useCommand();
  const [summary, setSummary] = useState<LevelSummary>();
  const [isOpen, setOpen] = useState(false);
  const isPlayer = useTableState((state) => state.role === "player");
  const { character, sheet, canLevelUp, levelsOwed } = held;
  // A level that the DM took for the player waits behind a button, and so takes no focus.
  useTableEvents((event) => {
    if (isPlayer && event.type === "LevelGained" && event.combatantId === combatantId) {
      setSummary(event.summary);
    }
  });

  async function levelUp(roll?: number): Promise<void> {
    const level = sheet.level + 1;
    const gained = (await ask({ type: "LevelUp", combatantId, roll, level }))?.levelUp;
    setSummary(gained);
    setOpen(gained !== undefined);
  }

  function close(): void {
    setOpen(false);
    setSummary(undefined);
  }

  // An undone level has nothing to show.
  const current = summary?.newLevel === sheet.level ? summary : undefined;
  if (isOpen && !current) setOpen(false);
  return (
    <>
      {canLevelUp && (
        <RollOrType
          label="Hit points"
          sides={character.ruleset === "5e" ? undefined : sheet.hitDice.sides}
          variant="primary"
          icon={ChevronsUp}
          disabled={busy}
          onRoll={(roll) => void levelUp(roll)}
        >
          Level up
        </RollOrType>
      )}
      {levelsOwed > 0 && (
        <p className="text-sm text-accent">
          {levelsOwed === 1 ? "1 level is owed" : `${levelsOwed} levels are owed`}
        </p>
      )}
      <Rejection message={rejection} onDismiss={dismiss} />
      {current && !isOpen && (
        <Button icon={ChevronsUp} className="w-full" onClick={() => setOpen(true)}>
          See what level {current.newLevel} changed
        </Button>
      )}
      {current && isOpen && <Summary name={character.name} summary={current} onClose={close} />}
    </>
  );
}

function Summary(props: { name: string; summary: LevelSummary; onClose: () => void }): ReactNode {
  const { newLevel, hpGained, hitDieFace, changes } = props.summary;
  return (
    <Dialog title={`${props.name} reaches level ${newLevel}`} onClose={props.onClose}>
      <p className="mb-3 text-muted">
        Gains {hpGained} HP{hitDieFace !== undefined && `, from a roll of ${hitDieFace}`}.
      </p>
      <table className="w-full text-right text-sm tabular-nums">
        <thead className="eyebrow">
          <tr>
            <th className="text-left">Figure</th>
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ label, before, after }) => (
            <tr key={label} className="border-b *:py-2">
              <th scope="row" className="text-left font-normal">
                {label}
              </th>
              <td className="text-muted">{before}</td>
              <td className="font-bold text-accent">{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button size="large" className="mt-4 w-full" onClick={props.onClose}>
        Done
      </Button>
    </Dialog>
  );
}
