import type { ReactNode } from "react";

import type { CharacterView } from "../../../../connection";
import { proposalWords } from "../proposalWords";

/** The editor shows the sheet as it stands, without the change that waits. */
export function ProposalNote({ held }: { held: CharacterView }): ReactNode {
  const { character, proposed } = held;
  if (!proposed) return null;
  return (
    <p className="rounded-lg bg-bloodied/10 px-3 py-2 text-sm text-bloodied">
      A change waits for the DM: {proposalWords(character, proposed)}. Saving here replaces it.
    </p>
  );
}
