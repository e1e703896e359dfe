import { ArrowRight, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import type { Preview, PreviewedCombatant, Vitals } from "../../../connection";
import { DeathSavePips } from "../../controls/combatant/DeathSavePips";

interface PreviewPaneProps {
  preview?: Preview;
  isCurrent: boolean;
  /** For a list so long that it would push them out of sight. */
  notesFirst?: boolean;
}

/** Its height is fixed, so that no button moves as answers come. */
export function PreviewPane({ preview, isCurrent, notesFirst }: PreviewPaneProps): ReactNode {
  const notes = preview?.notes.map((note, index) => (
    <p key={index} className="flex gap-2 wrap-anywhere text-bloodied">
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      {note}
    </p>
  ));
  return (
    <section
      aria-label="What would change"
      aria-live="polite"
      aria-busy={!isCurrent}
      tabIndex={0}
      className="relative h-48 space-y-2 overflow-y-auto rounded-xl bg-page px-4 py-3 text-sm"
    >
      <h3 className="text-xs text-muted">What would change</h3>
      {notesFirst && notes}
      {preview?.combatants.length === 0 && <p className="text-muted">No hit points change.</p>}
      <ul className="space-y-1 empty:hidden">
        {preview?.combatants.map((each) => (
          <BeforeAndAfter key={each.combatantId} {...each} />
        ))}
      </ul>
      {!notesFirst && notes}
    </section>
  );
}

function BeforeAndAfter({ name, before, after }: PreviewedCombatant): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-2 text-base tabular-nums">
      <span className="min-w-24 flex-1 truncate font-medium">{name}</span>
      <span className="flex items-center gap-2 text-muted">
        {before ? <Figures {...before} /> : "Gone"}
      </span>
      <ArrowRight role="img" aria-label="becomes" className="size-4 text-muted" />
      <span className="flex items-center gap-2 font-semibold">
        {after ? <Figures {...after} /> : "Gone"}
      </span>
    </li>
  );
}

function Figures({ hitPoints, deathSaves }: Vitals): ReactNode {
  if (!hitPoints) return "No HP";
  const { current, max, temporary } = hitPoints;
  return (
    <>
      <span>
        {current}/{max}
      </span>
      {temporary > 0 && <span className="text-sm text-temporary">+{temporary} temp</span>}
      {deathSaves && (
        <span className="flex text-xs">
          <DeathSavePips deathSaves={deathSaves} />
        </span>
      )}
    </>
  );
}
