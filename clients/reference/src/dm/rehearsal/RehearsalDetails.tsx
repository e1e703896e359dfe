import { useState, type ReactNode } from "react";

import type { FoeTargeting, Rehearsal } from "../../../connection";
import { CompactSelect } from "../../controls/forms/CompactSelect";
import { counted } from "../../controls/forms/counted";
import { Switcher } from "../../controls/forms/Switcher";
import { Caveats } from "./Caveats";
import { DimmedIfStale } from "./DimmedIfStale";
import { MemberCosts } from "./MemberCosts";
import { RoundsChart } from "./RoundsChart";
import { Story } from "./Story";
import type { Rehearsing } from "./useRehearsal";

const PAGES = { outcome: "Outcome", typical: "Typical run", bad: "Bad run", caveats: "Caveats" };
const TARGETING: Record<FoeTargeting, string> = { focus: "Foes focus", spread: "Foes spread out" };
const AREAS = Object.fromEntries(
  [25, 50, 75, 100].map((percent) => [percent, `An area reaches ${percent}%`]),
);

function Outcome(props: { rehearsal: Rehearsal; onShowCaveats: () => void }): ReactNode {
  const { rehearsal, onShowCaveats } = props;
  const { length } = rehearsal.unmodelled;
  return (
    <div className="space-y-3">
      <RoundsChart rehearsal={rehearsal} />
      <MemberCosts rehearsal={rehearsal} />
      <p className="text-sm text-muted">
        These figures are a guide: there is no map, and nobody plans ahead.{" "}
        <button type="button" className="link text-left" onClick={onShowCaveats}>
          {length > 0 ? `It couldn’t fully play ${counted(length, "feature")}` : "What it assumed"}
        </button>
      </p>
    </div>
  );
}

interface RehearsalDetailsProps {
  rehearsing: Rehearsing;
  className?: string;
}

/** What lies behind the summary's figures, and the choices that they depend on. */
export function RehearsalDetails({ rehearsing, className = "" }: RehearsalDetailsProps): ReactNode {
  const { rehearsal, style, setStyle } = rehearsing;
  const [page, setPage] = useState<keyof typeof PAGES>("outcome");
  return (
    <section
      aria-label="Rehearsal in detail"
      className={`@container flex min-h-0 min-w-0 flex-col gap-3 ${className}`}
    >
      <div className="flex flex-wrap items-center gap-2">
        <Switcher
          label="Whom foes attack"
          value={style.targeting}
          options={TARGETING}
          onChange={(targeting) => setStyle({ ...style, targeting })}
        />
        <CompactSelect
          label="Share of the other side that an area reaches"
          value={`${style.areaPercent}`}
          options={AREAS}
          onChange={(percent) => setStyle({ ...style, areaPercent: Number(percent) })}
        />
      </div>
      <div className="border-t pt-3">
        <Switcher label="Part of the rehearsal" value={page} options={PAGES} onChange={setPage} />
      </div>
      {rehearsal ? (
        <div
          key={page}
          role="region"
          aria-label={PAGES[page]}
          tabIndex={0}
          className="-m-1 min-h-0 flex-1 overflow-y-auto p-1"
        >
          <DimmedIfStale of={rehearsing}>
            {page === "outcome" && (
              <Outcome rehearsal={rehearsal} onShowCaveats={() => setPage("caveats")} />
            )}
            {page === "typical" && (
              <Story story={rehearsal.typical} about="Half of the runs go worse." />
            )}
            {page === "bad" && (
              <Story story={rehearsal.bad} about="One run in twenty goes worse." />
            )}
            {page === "caveats" && <Caveats rehearsal={rehearsal} />}
          </DimmedIfStale>
        </div>
      ) : (
        <p className="text-sm text-muted">Nothing has been rehearsed yet.</p>
      )}
    </section>
  );
}
