import type { ReactNode } from "react";

import { CombatLog } from "../components/CombatLog";
import { ConnectionBanner } from "../components/ConnectionBanner";
import { Notice } from "../components/Notice";
import { TurnAnnouncer } from "../components/TurnAnnouncer";
import { usePageTitle } from "../components/usePageTitle";
import { useLinkToken } from "../links/useLinkToken";
import { TableProvider } from "../table/TableProvider";
import { useView } from "../table/useTable";

export default function DmPage({ tableId }: { tableId: string }): ReactNode {
  const token = useLinkToken(`dm:${tableId}`);
  if (!token) {
    return <Notice title="This page needs the DM's link">The host page can show it again.</Notice>;
  }
  return (
    <TableProvider tableId={tableId} token={token}>
      <Tracker />
    </TableProvider>
  );
}

function Tracker(): ReactNode {
  const name = useView((view) => view.name);
  usePageTitle(name);
  return (
    <main>
      <ConnectionBanner />
      <TurnAnnouncer />
      <h1>{name}</h1>
      <CombatLog />
    </main>
  );
}
