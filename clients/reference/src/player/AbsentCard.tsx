import { useEffect, useRef, type ReactNode } from "react";

import { ReturnButton } from "../controls/character/SittingOut";

/** Stands in for the card of a character who sits out. */
export function AbsentCard({ id, name }: { id: string; name: string }): ReactNode {
  const title = `${name} is sitting out`;
  const card = useRef<HTMLElement>(null);
  // The button that sits a character out is at the other end of the page.
  useEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section ref={card} aria-label={title} className="card scroll-mt-20 space-y-3 p-4">
      <h2 className="font-display text-xl wrap-anywhere">{title}</h2>
      <p className="text-muted">The sheet and hit points are kept as they were.</p>
      <ReturnButton absentId={id} variant="primary" size="large" className="w-full">
        Return to play
      </ReturnButton>
    </section>
  );
}
