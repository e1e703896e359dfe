import { Check, X, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

import type { DeathSaves } from "../../../connection";

const PLACES = [1, 2, 3];
const OUTCOMES = {
  stable: { label: "Stable", color: "text-healthy" },
  dead: { label: "Dead", color: "text-danger" },
};

/** The saves made and failed, or how they ended. It takes its size from the text around it. */
export function DeathSavePips({ deathSaves }: { deathSaves: DeathSaves }): ReactNode {
  const { successes, failures, outcome } = deathSaves;
  if (outcome) {
    const { label, color } = OUTCOMES[outcome];
    return <span className={`font-semibold ${color}`}>{label}</span>;
  }
  return (
    <span
      role="img"
      aria-label={`Death saves: ${successes} made, ${failures} failed`}
      className="inline-flex shrink-0 items-center gap-[0.5em]"
    >
      <Pips count={successes} icon={Check} filled="border-healthy bg-healthy" />
      <Pips count={failures} icon={X} filled="border-danger bg-danger" />
    </span>
  );
}

interface PipsProps {
  count: number;
  icon: LucideIcon;
  filled: string;
}

function Pips({ count, icon: Icon, filled }: PipsProps): ReactNode {
  return (
    <span className="flex gap-[0.15em]">
      {PLACES.map((place) => (
        <Icon
          key={place}
          strokeWidth={4}
          className={`size-[1.1em] rounded-full border p-[0.12em]
            ${place <= count ? `${filled} text-page` : "border-line-strong text-line"}`}
        />
      ))}
    </span>
  );
}
