import { ChevronsUp } from "lucide-react";
import type { ReactNode } from "react";

import type { Character } from "../../../connection";
import { proposalWords } from "../../controls/character/proposalWords";
import { differences } from "../../controls/drafts/differences";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { ApproveOrDecline } from "../forms/ApproveOrDecline";

/** Players' changes of level or XP, which stay in sight until the DM answers. */
export function Proposals(): ReactNode {
  const characters = useView((view) => view.characters);
  return (
    <div aria-live="polite" className="max-h-44 shrink-0 overflow-y-auto">
      {Object.entries(characters).map(
        ([combatantId, { character, proposed }]) =>
          proposed && (
            <Proposal
              // A changed wish is a new question, with buttons of its own.
              key={`${combatantId} ${JSON.stringify(proposed)}`}
              {...{ combatantId, character, proposed }}
            />
          ),
      )}
    </div>
  );
}

interface ProposalProps {
  combatantId: string;
  character: Character;
  proposed: Character;
}

function Proposal({ combatantId, character, proposed }: ProposalProps): ReactNode {
  const { send, busy, rejection, dismiss } = useCommand();
  const question = `${character.name} asks for ${proposalWords(character, proposed)}`;
  const rest = differences(character, { ...proposed, level: character.level, xp: character.xp });
  const answer = (accept: boolean): void =>
    void send({ type: "ResolveCharacter", combatantId, accept, was: proposed });

  return (
    <div
      role="group"
      aria-label={question}
      className="flex animate-appear flex-wrap items-start justify-end gap-2 border-t bg-accent-soft
        py-1.5 pr-1.5 pl-3 text-sm"
    >
      <ChevronsUp aria-hidden className="mt-2 size-4 shrink-0 text-accent" />
      <div className="min-w-0 flex-1 basis-48 py-1.5 wrap-anywhere">
        <p className="font-semibold">{question}.</p>
        {rest.length > 0 && (
          <details className="text-muted">
            <summary className="py-1">What else changes</summary>
            {rest.map(({ label, theirs, mine }) => (
              <p key={label}>
                {label}: {theirs || "nothing"} to{" "}
                <span className="text-ink">{mine || "nothing"}</span>
              </p>
            ))}
          </details>
        )}
      </div>
      <ApproveOrDecline busy={busy} onAnswer={answer} />
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </div>
  );
}
