import { useEffect, useState, type ReactNode, type RefObject } from "react";

import { useView } from "../../controls/table/useTable";
import { MemberChip } from "../mobs/MemberChip";

interface PartyStripProps {
  list: RefObject<HTMLElement | null>;
  /** Changes whenever the list has other rows. */
  layout: string;
}

/** Keeps the party in sight, and in reach of an aim, while the order is too long for its room. */
export function PartyStrip({ list, layout }: PartyStripProps): ReactNode {
  const ids = useView(({ order, combatants }) =>
    order.filter((id) => combatants[id]!.side === "party").join(" "),
  );
  const [overflows, setOverflows] = useState(false);

  useEffect(() => {
    const element = list.current!;
    const watcher = new ResizeObserver(() =>
      setOverflows(element.scrollHeight > element.clientHeight),
    );
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [list, layout]);

  if (!overflows || !ids) return null;
  return (
    <div
      role="group"
      aria-label="The party at a glance"
      className="flex max-h-21 shrink-0 flex-wrap gap-1.5 overflow-y-auto border-t px-2 py-1.5
        max-sm:hidden"
    >
      {ids.split(" ").map((id) => (
        <MemberChip key={id} id={id} />
      ))}
    </div>
  );
}
