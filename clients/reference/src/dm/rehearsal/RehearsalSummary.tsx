import { CircleStop, RotateCw } from "lucide-react";
import type { ReactNode } from "react";

import type { Rehearsal } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { DimmedIfStale } from "./DimmedIfStale";
import { percentWords, runsWords } from "./rehearsalWords";
import type { Rehearsing } from "./useRehearsal";

const LABELS = ["Party wins", "Someone falls", "Someone dies", "Median rounds"];

function figuresOf(rehearsal: Rehearsal): string[] {
  const { partyWins, someoneFalls, someoneDies, medianRounds, runs } = rehearsal;
  const shares = [partyWins, someoneFalls, someoneDies].map((count) => percentWords(count, runs));
  return [...shares, `${medianRounds}`];
}

function statusWords({ status, rehearsal, refusal }: Rehearsing): string | undefined {
  return {
    no_foes: "Add a foe to see how this party would fare.",
    running: "Rehearsing…",
    stopped: rehearsal ? "Stopped. These figures are from before the last change." : "Stopped.",
    refused: refusal,
    done: rehearsal && `${runsWords(rehearsal)}. A guide, not a promise.`,
  }[status];
}

interface RehearsalSummaryProps {
  rehearsing: Rehearsing;
  /** Stands at the end of the heading's line. */
  children?: ReactNode;
}

/** The four figures that say how a fight goes, and whether they are up to date. */
export function RehearsalSummary({ rehearsing, children }: RehearsalSummaryProps): ReactNode {
  const { status, rehearsal, stop, runAgain } = rehearsing;
  const figures = rehearsal && figuresOf(rehearsal);
  const isRunning = status === "running";
  return (
    <section aria-label="Rehearsal" className="space-y-1">
      <div className="flex min-h-8 items-center gap-1">
        <h3 className="eyebrow flex-1">Rehearsal</h3>
        {status !== "no_foes" && status !== "done" && (
          <Button
            variant="ghost"
            size="small"
            icon={isRunning ? CircleStop : RotateCw}
            className="pointer-coarse:min-h-10"
            onClick={isRunning ? stop : runAgain}
          >
            {isRunning ? "Stop" : "Run again"}
          </Button>
        )}
        {children}
      </div>
      {status !== "no_foes" && status !== "refused" && (
        <DimmedIfStale of={rehearsing}>
          <dl className="grid grid-cols-[repeat(4,auto)] gap-x-2">
            {LABELS.map((label, index) => (
              <div key={label} className="flex flex-col-reverse justify-end">
                <dt className="text-xs text-muted">{label}</dt>
                <dd className="w-0 text-2xl leading-7 font-semibold whitespace-nowrap tabular-nums">
                  {figures?.[index] ?? "–"}
                </dd>
              </div>
            ))}
          </dl>
        </DimmedIfStale>
      )}
      <p aria-live="polite" className="text-sm wrap-anywhere text-muted">
        {statusWords(rehearsing)}
      </p>
    </section>
  );
}
