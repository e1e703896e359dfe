import type { ReactNode } from "react";

import type { Difficulty } from "../../../connection";
import { capitalized } from "../../controls/forms/vocabulary";

export function xpWords(xp: number): string {
  return `${xp.toLocaleString("en")} XP`;
}

/** Such as "Hard · 400 XP, counted as 800". */
export function DifficultyWords({ difficulty }: { difficulty: Difficulty }): ReactNode {
  const { rating, xp, adjustedXp } = difficulty;
  return (
    <span className="text-muted tabular-nums">
      {rating && (
        <>
          <span className="font-semibold text-ink">{capitalized(rating)}</span> ·{" "}
        </>
      )}
      {xpWords(xp)}
      {adjustedXp !== xp && `, counted as ${adjustedXp.toLocaleString("en")}`}
    </span>
  );
}

/** The rating, and a bar that fills towards each of the party's marks in turn. */
export function DifficultyGauge({ difficulty }: { difficulty: Difficulty }): ReactNode {
  const { rating, adjustedXp, marks } = difficulty;
  return (
    <div role="group" aria-label="Difficulty" className="space-y-1.5">
      <p aria-live="polite">
        <DifficultyWords difficulty={difficulty} />
      </p>
      {marks.length === 0 && (
        <p className="text-xs text-muted">A rating needs a party with 5e character sheets.</p>
      )}
      <div className="clear-both flex gap-1">
        {marks.map((mark, index) => {
          const from = marks[index - 1]?.xp ?? 0;
          const filled = Math.min(1, Math.max(0, (adjustedXp - from) / (mark.xp - from)));
          return (
            <div key={mark.rating} className="min-w-0 flex-1">
              <div className="h-1.5 overflow-hidden rounded-full bg-line">
                <div
                  className="h-full origin-left bg-accent transition-transform"
                  style={{ transform: `scaleX(${filled})` }}
                />
              </div>
              <p
                className={`mt-1 text-right text-xs tabular-nums
                  ${mark.rating === rating ? "font-semibold text-ink" : "text-muted"}`}
              >
                {capitalized(mark.rating)} {mark.xp.toLocaleString("en")}
              </p>
            </div>
          );
        })}
      </div>
    </div>
  );
}
