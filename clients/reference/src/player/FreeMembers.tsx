import { Hammer, UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Button } from "../controls/forms/Button";
import { Dialog } from "../controls/page/Dialog";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { useView } from "../controls/table/useTable";

interface FreeMembersProps {
  holdsOne: boolean;
  onBuild: () => void;
}

/** Party members whom nobody plays yet. They step back once the player has a character. */
export function FreeMembers({ holdsOne, onBuild }: FreeMembersProps): ReactNode {
  const combatants = useView((view) => view.combatants);
  const [isChoosing, setChoosing] = useState(false);
  const { send, busy, rejection } = useCommand();
  const free = Object.entries(combatants).filter(
    ([, { side, seatId }]) => side === "party" && !seatId,
  );

  async function claim(combatantId: string): Promise<void> {
    if (await send({ type: "ClaimCombatant", combatantId })) setChoosing(false);
  }

  function build(): void {
    setChoosing(false);
    onBuild();
  }

  const choices = (
    <div className="flex flex-col gap-2">
      {free.length === 0 && (
        <p className="text-muted">No character is free. Ask your DM for one, or build your own.</p>
      )}
      {free.map(([id, { name }]) => (
        <Button key={id} size="large" disabled={busy} onClick={() => void claim(id)}>
          <span className="truncate">Play {name}</span>
        </Button>
      ))}
      <Button size="large" icon={Hammer} onClick={build}>
        Build a character
      </Button>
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
