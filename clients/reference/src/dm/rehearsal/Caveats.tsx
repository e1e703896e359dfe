import type { ReactNode } from "react";

import type { Rehearsal } from "../../../connection";
import { byCreature } from "./rehearsalWords";

/** Where a rehearsal differs from a real fight. */
export function Caveats({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { unmodelled, assumptions } = rehearsal;
  return (
    <div className="space-y-4 text-sm wrap-anywhere">
      <section aria-label="What it couldn’t play">
        <h4 className="eyebrow pb-1">What it couldn’t play</h4>
        {unmodelled.length === 0 && <p className="text-muted">It played every feature.</p>}
        <dl>
          {byCreature(unmodelled).map(([name, features]) => (
            <div key={name} className="grid gap-x-3 border-t py-1.5 @lg:grid-cols-[11rem_1fr]">
              <dt className="font-semibold">{name}</dt>
              <dd className="text-muted">{features.join(" · ")}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section aria-label="What it assumed">
        <h4 className="eyebrow pb-1">What it assumed</h4>
        <ul className="list-disc space-y-0.5 pl-4 text-muted">
          {assumptions.map((assumption) => (
            <li key={assumption}>{assumption}.</li>
          ))}
        </ul>
      </section>
    </div>
  );
}
