import { useLayoutEffect, useRef, type ReactNode } from "react";

import { isTextBox } from "../controls/presses/strayKeys";
import { useCombatant, useView } from "../controls/table/useTable";

interface TurnSpotProps {
  id: string;
  isOneOfSeveral: boolean;
  children: ReactNode;
}

/**
 * Holds a card. It is scrolled to as its turn begins if it is one of several, or if it is dying,
 * since death saves are at its top. A player who is typing is left alone.
 */
export function TurnSpot({ id, isOneOfSeveral, children }: TurnSpotProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const deathSaves = useCombatant(id)?.deathSaves;
  const isDying = deathSaves !== undefined && !deathSaves.outcome;
  const isCalled = useView((view) => view.activeId === id) && (isOneOfSeveral || isDying);
  useLayoutEffect(() => {
    if (isCalled && !isTextBox(document.activeElement)) element.current?.scrollIntoView();
  }, [isCalled]);
  return (
    <div ref={element} className="relative scroll-mt-3">
      {children}
    </div>
  );
}
