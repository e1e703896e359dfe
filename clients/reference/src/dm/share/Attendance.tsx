import type { ReactNode } from "react";

import { useTableState } from "../../controls/table/useTable";

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function Attendance({ ownScreens }: { ownScreens: number }): ReactNode {
  const presence = useTableState((state) => state.presence);
  const isLive = useTableState((state) => state.status === "live");
  // The dialog covers the banner that would say so.
  if (!isLive) {
    return (
      <p role="alert" className="text-sm font-semibold text-bloodied">
        The server is out of reach. Reconnecting…
      </p>
    );
  }
  if (!presence) return null;
  const groups = [
    counted(presence.seatIds.length, "player"),
    counted(Math.max(0, presence.spectators - ownScreens), "screen"),
  ];
  if (presence.dms > 1) groups.push(counted(presence.dms - 1, "other DM page"));
  return <p className="text-sm text-muted">Connected: {groups.join(", ")}</p>;
}
