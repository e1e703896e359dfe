import { NotebookText, UserRound } from "lucide-react";
import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { CombatantName } from "../../components/CombatantName";
import { Tooltip } from "../../components/Tooltip";
import { useView } from "../../table/useTable";
import { shortcut } from "../shortcuts";

interface NameCellProps {
  combatant: CombatantView;
  isActive: boolean;
  isStatBlockShown: boolean;
  onToggleStatBlock: () => void;
}

export function NameCell(props: NameCellProps): ReactNode {
  const { combatant, isActive, isStatBlockShown, onToggleStatBlock } = props;
  const { name, side, seatId, hidden, secrets } = combatant;
  const player = useView((view) => (seatId ? view.seats[seatId]?.name : undefined));
  const nameLook = `min-w-0 text-left leading-7 sm:text-[1.0625rem]
    ${isActive ? "font-bold" : "font-medium"}`;

  return (
    <div className="mr-1.5 flex max-w-full min-w-0 items-center gap-1.5 sm:gap-2">
      {combatant.statBlockId ? (
        <button
          type="button"
          aria-label={`Stat block of ${name}`}
          aria-expanded={isStatBlockShown}
          className={`rounded ${nameLook}`}
          onClick={onToggleStatBlock}
          {...shortcut("statBlock")}
        >
          <CombatantName name={name} />
        </button>
      ) : (
        <CombatantName name={name} className={nameLook} />
      )}
      {side === "party" && (
        <span className="flex min-w-3.5 shrink-999 items-center gap-1 text-xs text-ink/90">
          <UserRound
            role="img"
            aria-label="In the party"
            className="size-3.5 shrink-0 text-accent"
          />
          {player && <span className="truncate max-sm:sr-only">{player}</span>}
        </span>
      )}
      {secrets?.coverName && (
        <span className="shrink-999 truncate text-xs text-ink/90 max-sm:sr-only">
          as “{secrets.coverName}”
        </span>
      )}
      {hidden && (
        <span
          className="min-w-4 shrink-9 truncate rounded border border-dashed border-line-strong px-1
            text-xs leading-5"
        >
          {secrets?.revealsOnTurn ? "Hidden until its turn" : "Hidden"}
        </span>
      )}
      {secrets?.notes && (
        <Tooltip text={<span className="line-clamp-8 whitespace-pre-wrap">{secrets.notes}</span>}>
          <NotebookText role="img" aria-label="Has notes" className="size-4 shrink-0 text-muted" />
        </Tooltip>
      )}
    </div>
  );
}
