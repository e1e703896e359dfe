import type { ReactNode } from "react";

import type { Rehearsal } from "../../../connection";
import { percentWords, tallyWords } from "./rehearsalWords";

const WON = "bg-accent";
const LOST = `bg-danger-soft
  bg-[repeating-linear-gradient(135deg,var(--color-danger)_0_2px,transparent_2px_5px)]`;
const FEWEST_COLUMNS = 6;
const MOST_LABELS = 20;
const TALLEST_REM = 5.5;
/** More columns than this have no room for their shares in a narrow panel. */
const MOST_NARROW_SHARES = 9;

/** A column for each round: the runs that ended in it, with the losses striped and on top. */
export function RoundsChart({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { rounds, runs, undecided } = rehearsal;
  const columns = Array.from(
    { length: Math.max(FEWEST_COLUMNS, rounds.length) },
    (_, index) => rounds[index] ?? { round: index + 1, wins: 0, losses: 0 },
  );
  const most = Math.max(...columns.map(({ wins, losses }) => wins + losses));
  const labelStep = Math.ceil(columns.length / MOST_LABELS);
  const endings = rounds.filter(({ wins, losses }) => wins + losses > 0);
  const bar = (count: number, look: string): ReactNode =>
    count > 0 && (
      <div
        className={`min-h-0.5 w-4/5 max-w-12 rounded-xs transition-[height] ${look}`}
        style={{ height: `${(TALLEST_REM * count) / most}rem` }}
      />
    );

  return (
    <figure className="space-y-1">
      <figcaption className="flex flex-wrap items-center gap-x-4 text-xs text-muted tabular-nums">
        <span className="eyebrow mr-auto">The round it ends in</span>
        <span>
          <span className={`mr-1.5 inline-block size-2.5 ${WON}`} />
          Won
        </span>
        <span>
          <span className={`mr-1.5 inline-block size-2.5 ${LOST}`} />
          Lost
        </span>
        {undecided > 0 && <span>{percentWords(undecided, runs)} never ended</span>}
      </figcaption>
      <div
        role="img"
        aria-label={endings.map((each) => tallyWords(each, runs)).join(". ") || "No run ended"}
        className="flex text-xs text-muted tabular-nums"
      >
        {columns.map((tally) => (
          <div key={tally.round} title={tallyWords(tally, runs)} className="min-w-0 flex-1">
            <div className="flex h-28 flex-col items-center justify-end gap-px border-b">
              {labelStep === 1 && tally.wins + tally.losses > 0 && (
                <span className={columns.length > MOST_NARROW_SHARES ? "@max-2xl:hidden" : ""}>
                  {percentWords(tally.wins + tally.losses, runs)}
                </span>
              )}
              {bar(tally.losses, LOST)}
              {bar(tally.wins, WON)}
            </div>
            <div className="flex justify-center pt-0.5">
              {tally.round % labelStep === 0 && tally.round}
            </div>
          </div>
        ))}
      </div>
    </figure>
  );
}
