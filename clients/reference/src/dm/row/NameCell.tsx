import { Handshake, NotebookText, PawPrint, Sparkles, UserRound, ZapOff } from "lucide-react";
import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { CombatantName } from "../../controls/combatant/CombatantName";
import { Tooltip } from "../../controls/page/Tooltip";
import { useView } from "../../controls/table/useTable";
import { shortcut } from "../keyboard/shortcuts";

// It gets only the room that the name leaves.
const ASIDE = "max-w-fit flex-1 truncate text-xs text-ink/90";

interface NameCellProps {
  combatant: CombatantView;
  isActive: boolean;
  hasSheet: boolean;
  isStatBlockShown: boolean;
  onToggleStatBlock: () => void;
}

export function NameCell(props: NameCellProps): ReactNode {
  const { combatant, isActive, hasSheet, isStatBlockShown, onToggleStatBlock } = props;
  const { name, side, seatId, hidden, secrets, reactionUsed, shape, summonerId = "" } = combatant;
  const player = useView((view) => (seatId ? view.seats[seatId]?.name : undefined));
  const summoner = useView((view) => view.combatants[summonerId]?.name);
  const nameLook = `min-w-0 text-left leading-7 sm:text-[1.0625rem]
    ${isActive ? "font-bold" : "font-medium"}`;

  return (
    <div className="mr-1.5 flex max-w-full min-w-0 items-center gap-1.5 sm:gap-2">
      {combatant.statBlockId || hasSheet ? (
        <button
          type="button"
          aria-label={`${hasSheet ? "Sheet" : "Stat block"} of ${name}`}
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
        <UserRound role="img" aria-label="In the party" className="size-3.5 shrink-0 text-accent" />
      )}
      {side === "ally" && (
        <Handshake role="img" aria-label="An ally" className="size-4 shrink-0 text-accent" />
      )}
      {summoner && (
        <Tooltip text={`Summoned by ${summoner}`}>
          <Sparkles
            role="img"
            aria-label={`Summoned by ${summoner}`}
            className="size-3.5 shrink-0 text-purple-400"
          />
        </Tooltip>
      )}
      {shape && (
        <span
          className="flex min-w-0 items-center gap-1 rounded bg-purple-400/15 px-1
          text-xs leading-5"
        >
          <PawPrint role="img" aria-label="In the shape of" className="size-3.5 shrink-0" />
          <span className="truncate">{shape}</span>
        </span>
      )}
      {player && <span className={`-ml-1 ${ASIDE}`}>{player}</span>}
      {secrets?.coverName && <span className={ASIDE}>as “{secrets.coverName}”</span>}
      {hidden && (
        <span
          className="shrink-0 rounded border border-dashed border-line-strong px-1 text-xs
            leading-5"
        >
          Hidden
          {secrets?.revealsOnTurn && <span className="@max-sm:sr-only"> until its turn</span>}
        </span>
      )}
      {reactionUsed && (
        <Tooltip text="Its reaction is spent">
          <ZapOff
            role="img"
            aria-label="Its reaction is spent"
            className="size-3.5 shrink-0 text-muted"
          />
        </Tooltip>
      )}
      {secrets?.notes && (
        <Tooltip text={<span className="line-clamp-8 whitespace-pre-wrap">{secrets.notes}</span>}>
          <NotebookText role="img" aria-label="Has notes" className="size-4 shrink-0 text-muted" />
        </Tooltip>
      )}
    </div>
  );
}
