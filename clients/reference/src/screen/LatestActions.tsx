import { ArrowRight } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";

import type { ActionLine } from "../controls/actions/actionLines";
import { MarkWords } from "../controls/actions/MarkWords";
import { useActionLines } from "../controls/actions/useActionLines";
import { CombatantName } from "../controls/combatant/CombatantName";
import { useView } from "../controls/table/useTable";
import "./latestActions.css";

const LINES_SHOWN = 2;
const MARKS_SHOWN = 4;
const FRESH_MS = 8_000;

/** Who did what to whom, and how it went: the newest action large, and the one before it. */
export function LatestActions(): ReactNode {
  const combatants = useView((view) => view.combatants);
  const isInSight = ({ actorIds, marks }: ActionLine): boolean =>
    actorIds.length > 0
      ? actorIds.some((id) => combatants[id])
      : marks.some(({ targetId }) => combatants[targetId]);
  const lines = useActionLines().filter(isInSight).slice(0, LINES_SHOWN);

  const [newest] = lines;
  const [stale, setStale] = useState<ActionLine>();
  useEffect(() => {
    const timer = setTimeout(() => setStale(newest), FRESH_MS);
    return () => clearTimeout(timer);
  }, [newest]);

  return (
    <div
      role="log"
      aria-label="Latest actions"
      data-fresh={newest !== undefined && newest !== stale}
      className="latest-actions"
    >
      {lines.map((line) => (
        <Line key={line.key} line={line} />
      ))}
    </div>
  );
}

function Line({ line }: { line: ActionLine }): ReactNode {
  const combatants = useView((view) => view.combatants);
  const [actor, ...others] = line.actorIds.flatMap((id) => combatants[id] ?? []);
  // Dodging marks the dodger, which is no news.
  const marks = line.marks.filter(
    ({ targetId, outcomes, isHurt }) =>
      combatants[targetId] && (!line.actorIds.includes(targetId) || isHurt || outcomes.length > 0),
  );
  return (
    <p className="action-line">
      {actor && <CombatantName name={actor.name} className="max-w-[11em] font-semibold" />}
      {others.length > 0 && <span>and {others.length} more</span>}
      {(actor ?? line.action) && (
        <span className="max-w-[14em] truncate font-display text-accent">
          {line.action ?? (marks.length > 0 ? "attacks" : "acts")}
        </span>
      )}
      {(actor ?? line.action) && marks.length > 0 && (
        <ArrowRight role="img" aria-label="at" className="size-[0.9em] text-muted" />
      )}
      {marks.slice(0, MARKS_SHOWN).map((mark) => (
        <span key={mark.targetId} className="action-mark">
          <MarkWords mark={mark} />
        </span>
      ))}
      {marks.length > MARKS_SHOWN && <span>and {marks.length - MARKS_SHOWN} more</span>}
    </p>
  );
}
