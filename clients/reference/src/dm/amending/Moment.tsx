import type { ReactNode } from "react";

import type { Frame } from "../../../connection";

const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** When a past command was made, and what the log said of it. */
export function Moment({ frame: { at, view, log } }: { frame: Frame }): ReactNode {
  const active = view.combatants[view.activeId ?? ""];
  const when = [
    view.round > 0 ? `Round ${view.round}` : "Not in combat",
    active && `${active.name}'s turn`,
    dayAndTime.format(at),
  ];
  return (
    <section
      aria-label="That moment"
      tabIndex={0}
      className="max-h-28 overflow-y-auto border-l-2 border-bloodied/60 pl-3 text-sm wrap-anywhere"
    >
      <p className="text-xs leading-5 text-muted">{when.filter(Boolean).join(" · ")}</p>
      {log.map(({ text }, index) => (
        <p key={index}>{text}</p>
      ))}
    </section>
  );
}
