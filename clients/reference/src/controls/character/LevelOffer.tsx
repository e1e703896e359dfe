import { ChevronsUp } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { LevelSummary } from "../../../connection";
import { Button } from "../forms/Button";
import { Dialog } from "../page/Dialog";
import { Rejection } from "../rejections/Rejection";
import { useCommand } from "../table/useCommand";
import { useTableEvents, useTableState } from "../table/useTable";
import type { HeldCharacter } from "./heldCharacter";
import { LevelChanges } from "./levelling/LevelChanges";
import { LevelDialog } from "./levelling/LevelDialog";
import { RollOrType } from "./rolls/RollOrType";

/** Offers a level that has been earned, and then shows what it changed. */
export function LevelOffer({ combatantId, held }: HeldCharacter): ReactNode {
  const { ask, busy, rejection, dismiss } = useCommand();
  const [summary, setSummary] = useState<LevelSummary>();
  const [isOpen, setOpen] = useState(false);
  const [choosingAt, setChoosingAt] = useState<number>();
  const isPlayer = useTableState((state) => state.role === "player");
  const { character, sheet, canLevelUp, levelsOwed } = held;
  // A level that the DM took for the player waits behind a button, and so takes no focus.
  useTableEvents((event) => {
    if (isPlayer && event.type === "LevelGained" && event.combatantId === combatantId) {
      setSummary(event.summary);
    }
  });

  function show(gained?: LevelSummary): void {
    setChoosingAt(undefined);
    setSummary(gained);
    setOpen(gained !== undefined);
  }

  async function levelUp(roll?: number): Promise<void> {
    const level = sheet.level + 1;
    show((await ask({ type: "LevelUp", combatantId, roll, level }))?.levelUp);
  }

  // An undone level has nothing to show.
  const current = summary?.newLevel === sheet.level ? summary : undefined;
  if (isOpen && !current) setOpen(false);
  // Nor is there anything to choose for a level that someone else has taken.
  if (choosingAt !== undefined && (choosingAt !== sheet.level || !canLevelUp)) {
    setChoosingAt(undefined);
  }
  const is5e = character.ruleset === "5e";
  return (
    <>
      {canLevelUp && (
        <RollOrType
          label="Hit points"
          sides={is5e ? undefined : sheet.hitDice.sides}
          variant="primary"
          icon={ChevronsUp}
          disabled={busy}
          onRoll={(roll) => {
            if (is5e) setChoosingAt(sheet.level);
            else void levelUp(roll);
          }}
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
      {/* So that a parent's spacing doesn't lift a dialog off the foot of the screen. */}
      <div className="contents">
        {choosingAt !== undefined && (
          <LevelDialog
            combatantId={combatantId}
            held={held}
            onTaken={show}
            onClose={() => setChoosingAt(undefined)}
          />
        )}
        {current && isOpen && (
          <Summary name={character.name} summary={current} onClose={() => show()} />
        )}
      </div>
    </>
  );
}

function Summary(props: { name: string; summary: LevelSummary; onClose: () => void }): ReactNode {
  const { newLevel, hpGained, hitDieFace } = props.summary;
  return (
    <Dialog title={`${props.name} reaches level ${newLevel}`} onClose={props.onClose}>
      <p className="mb-3 text-muted">
        Gains {hpGained} HP{hitDieFace !== undefined && `, from a roll of ${hitDieFace}`}.
      </p>
      <LevelChanges summary={props.summary} />
      <Button size="large" className="mt-4 w-full" onClick={props.onClose}>
        Done
      </Button>
    </Dialog>
  );
}
