import { Pencil } from "lucide-react";
import type { ReactNode } from "react";

import type { Amendable, Frame } from "../../../connection";
import { CHIP } from "../../controls/forms/chip";
import { ChangeAmount } from "../amending/ChangeAmount";

interface PastChangesProps {
  frame: Frame;
  onAmend: (amendable: Amendable) => void;
}

/** The damage and healing of the step on show, each a press away from its amendment. */
export function PastChanges({ frame, onAmend }: PastChangesProps): ReactNode {
  const { position, changes = [] } = frame;
  if (changes.length === 0) return null;
  return (
    <div
      role="group"
      aria-label="Damage and healing"
      className="flex max-h-30 shrink-0 flex-wrap items-center gap-1.5 overflow-y-auto border-t
        px-3 py-2"
    >
      <span aria-hidden className="mr-1 text-sm text-muted">
        Amend
      </span>
      {changes.map((change) => {
        const { combatantId, kind, name } = change;
        return (
          <button
            key={`${kind} ${combatantId}`}
            type="button"
            className={`${CHIP} relative max-w-80!`}
            onClick={() => onAmend({ position, combatantId, kind })}
          >
            <Pencil aria-hidden className="size-3.5 shrink-0 text-muted" />
            <span className="mr-1 truncate">
              <span className="sr-only">Amend </span>
              {name}
            </span>{" "}
            <ChangeAmount change={change} />
          </button>
        );
      })}
    </div>
  );
}
