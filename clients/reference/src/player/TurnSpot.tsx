import { useLayoutEffect, useRef, type ReactNode } from "react";

import { isTextBox } from "../controls/presses/strayKeys";
import { useView } from "../controls/table/useTable";

interface TurnSpotProps {
  id: string;
  isOneOfSeveral: boolean;
  children: ReactNode;
}

/** Holds a card. Of several, it is scrolled to as its turn begins, unless the player is typing. */
export function TurnSpot({ id, isOneOfSeveral, children }: TurnSpotProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const isCalled = useView((view) => view.activeId === id) && isOneOfSeveral;
  useLayoutEffect(() => {
    if (isCalled && !isTextBox(document.activeElement)) element.current?.scrollIntoView();
  }, [isCalled]);
  return (
    <div ref={element} className="relative scroll-mt-3">
      {children}
    </div>
  );
}
