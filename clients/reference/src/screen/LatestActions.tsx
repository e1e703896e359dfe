import { ArrowRight } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";

import type { ActionLine, Mark } from "../controls/actions/actionLines";
import { Countered, MarkWords } from "../controls/actions/MarkWords";
import { useActionLines } from "../controls/actions/useActionLines";
import { CombatantName } from "../controls/combatant/CombatantName";
import { useView } from "../controls/table/useTable";
import "./latestActions.css";

const LINES_SHOWN = 2;
const MARKS_SHOWN = 4;
const FRESH_MS = 8_000;
const TYPE_SIZES = ["1em", "0.86em", "0.74em", "0.55em"];

/** A breath on several takes more room than the strip has, and the tiles must not move for it. */
function shrinkNewestToFit(strip: HTMLElement): void {
  for (const size of TYPE_SIZES) {
    strip.style.setProperty("--newest-size", size);
    if ((strip.firstElementChild?.clientHeight ?? 0) <= strip.clientHeight) return;
  }
}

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

  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (strip.current) shrinkNewestToFit(strip.current);
  });

  return (
    <div
      ref={strip}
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

/** Dodging marks the dodger, which is no news. A caster who blesses itself among others is. */
function isNews({ targetId, outcomes, isHurt, healing, change }: Mark, line: ActionLine): boolean {
  if (!line.actorIds.includes(targetId) || (line.isSpell && line.marks.length > 1)) return true;
  return Boolean(isHurt || healing || change || outcomes.length > 0);
}

function Line({ line }: { line: ActionLine }): ReactNode {
  const combatants = useView((view) => view.combatants);
  const [actor, ...others] = line.actorIds.flatMap((id) => combatants[id] ?? []);
  const marks = line.marks.filter((mark) => combatants[mark.targetId] && isNews(mark, line));
  const deed = marks.length > 0 ? "attacks" : "acts";
  const unnamed = line.isSpell ? "a spell" : deed;
  return (
    <p className="action-line">
      {actor && <CombatantName name={actor.name} className="max-w-[11em] font-semibold" />}
      {others.length > 0 && <span>and {others.length} more</span>}
      {line.isSpell && <span className="text-muted">casts</span>}
      {(actor ?? line.action) && (
        <span className="max-w-[14em] truncate font-display text-accent">
          {line.action ?? unnamed}
        </span>
      )}
      {line.isCountered && <Countered />}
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
