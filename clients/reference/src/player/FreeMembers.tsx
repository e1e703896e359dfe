import { UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";

import { NewCharacterButtons } from "../controls/character/NewCharacterButtons";
import { Button } from "../controls/forms/Button";
import { Dialog } from "../controls/page/Dialog";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { useTableState, useView } from "../controls/table/useTable";
import { useAskedForId } from "./OwnRequest";

interface FreeMembersProps {
  holdsOne: boolean;
  onBuild: () => void;
}

/** Party members to claim, or to ask the DM for. They step back once the player has a character. */
export function FreeMembers({ holdsOne, onBuild }: FreeMembersProps): ReactNode {
  const combatants = useView((view) => view.combatants);
  const [isChoosing, setChoosing] = useState(false);
  const { send, busy, rejection } = useCommand();
  const ownSeatId = useTableState((state) => state.seatId);
  const askedForId = useAskedForId();
  const party = Object.entries(combatants).filter(([, { side }]) => side === "party");
  const free = party.filter(([, { seatId }]) => !seatId);
  const heldByOthers = party.filter(([, { seatId }]) => seatId && seatId !== ownSeatId);

  async function choose(
    type: "ClaimCombatant" | "AskForCombatant",
    combatantId: string,
  ): Promise<void> {
    if (await send({ type, combatantId })) setChoosing(false);
  }

  function build(): void {
    setChoosing(false);
    onBuild();
  }

  const choices = (
    <div className="flex flex-col gap-2">
      {free.length === 0 && (
        <p className="text-muted">No character is free. Ask your DM for one, or bring your own.</p>
      )}
      {free.map(([id, { name }]) => (
        <Button
          key={id}
          size="large"
          disabled={busy}
          onClick={() => void choose("ClaimCombatant", id)}
        >
          <span className="truncate">Play {name}</span>
        </Button>
      ))}
      <NewCharacterButtons onStart={build} />
      {heldByOthers.length > 0 && (
        <p className="mt-2 text-sm text-muted">Is yours still on another phone?</p>
      )}
      {heldByOthers.map(([id, { name }]) => (
        <Button
          key={id}
          disabled={busy || id === askedForId}
          onClick={() => void choose("AskForCombatant", id)}
        >
          <span className="truncate">Ask the DM for {name}</span>
        </Button>
      ))}
      <Rejection message={rejection} />
    </div>
  );

  if (!holdsOne) {
    return (
      <section className="card space-y-3 p-4">
        <h2 className="font-display text-xl">You have no character yet</h2>
        {choices}
      </section>
    );
  }
  return (
    <>
      <Button variant="ghost" icon={UserPlus} onClick={() => setChoosing(true)}>
        Play another character
      </Button>
      {isChoosing && (
        <Dialog title="Play another character" onClose={() => setChoosing(false)}>
          {choices}
        </Dialog>
      )}
    </>
  );
}
