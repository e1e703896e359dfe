import { useState, type ReactNode } from "react";

import type { HeldCharacter } from "../controls/character/heldCharacter";
import { proposalWords } from "../controls/character/proposalWords";
import { Rejection } from "../controls/rejections/Rejection";
import { useTableEvents } from "../controls/table/useTable";

/** How a change of level or XP stands with the DM. One that is approved shows on the sheet. */
export function OwnProposal({ combatantId, held }: HeldCharacter): ReactNode {
  const { character, proposed } = held;
  const [isRefused, setRefused] = useState(false);
  useTableEvents((event) => {
    if (event.type === "CharacterProposed" && event.combatantId === combatantId) {
      setRefused(event.isRefused);
    }
  });

  if (proposed) {
    return (
      <p role="status" className="rounded-xl bg-accent-soft px-3 py-2 text-sm text-accent">
        Waiting for the DM to approve {proposalWords(character, proposed)}.
      </p>
    );
  }
  const message = isRefused ? "The DM declined your change. Your sheet is as it was." : undefined;
  return <Rejection message={message} onDismiss={() => setRefused(false)} />;
}
