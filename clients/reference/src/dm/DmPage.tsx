import type { ReactNode } from "react";

import { useLinkToken } from "../controls/links/useLinkToken";
import { Notice } from "../controls/page/Notice";
import { TableProvider } from "../controls/table/TableProvider";
import { useTableState } from "../controls/table/useTable";
import { DmAccessProvider } from "./DmAccessProvider";
import { Tracker } from "./Tracker";
import "./tracker.css";

export default function DmPage({ tableId }: { tableId: string }): ReactNode {
  const token = useLinkToken(`dm:${tableId}`);
  if (!token) return <NeedsDmLink />;
  return (
    <TableProvider key={token} tableId={tableId} token={token} whenRefused={<ShutOut />}>
      <DmAccessProvider tableId={tableId} linkToken={token}>
        <TrackerForDmOnly />
      </DmAccessProvider>
    </TableProvider>
  );
}

function TrackerForDmOnly(): ReactNode {
  return useTableState((state) => state.role) === "dm" ? <Tracker /> : <NeedsDmLink />;
}

function ShutOut(): ReactNode {
  return (
    <Notice title="This DM link no longer works">
      It was replaced, or its table was deleted. A new link is under Share on the device that
      replaced it, and on the host page.
    </Notice>
  );
}

function NeedsDmLink(): ReactNode {
  return <Notice title="This page needs the DM's link">The host page can show it again.</Notice>;
}
