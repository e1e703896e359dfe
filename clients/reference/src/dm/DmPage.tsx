import { useMemo, type ReactNode } from "react";

import { Notice } from "../components/Notice";
import { useLinkToken } from "../links/useLinkToken";
import { TableProvider } from "../table/TableProvider";
import { useTableState } from "../table/useTable";
import { DmAccessContext } from "./dmAccess";
import { Tracker } from "./Tracker";
import "./tracker.css";

export default function DmPage({ tableId }: { tableId: string }): ReactNode {
  const token = useLinkToken(`dm:${tableId}`);
  const access = useMemo(() => (token ? { tableId, token } : undefined), [tableId, token]);
  if (!access) return <NeedsDmLink />;
  return (
    <DmAccessContext value={access}>
      <TableProvider {...access}>
        <TrackerForDmOnly />
      </TableProvider>
    </DmAccessContext>
  );
}

function TrackerForDmOnly(): ReactNode {
  return useTableState((state) => state.role) === "dm" ? <Tracker /> : <NeedsDmLink />;
}

function NeedsDmLink(): ReactNode {
  return <Notice title="This page needs the DM's link">The host page can show it again.</Notice>;
}
