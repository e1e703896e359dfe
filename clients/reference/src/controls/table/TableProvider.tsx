import { useEffect, useState, type ReactNode } from "react";

import type { TableConnection } from "../../../connection";
import { Button } from "../forms/Button";
import { Notice } from "../page/Notice";
import { inWords } from "../rejections/inWords";
import { BannerAboveNotice } from "./ConnectionBanner";
import { openTable } from "./openTable";
import { ConnectionContext, useTableState } from "./useTable";

interface TableProviderProps {
  tableId: string;
  token: string;
  /** Replaces the page once the server has refused this token for good. */
  whenRefused: ReactNode;
  /** Replaces the usual notice until the first view arrives. */
  whileConnecting?: ReactNode;
  /** Replaces the page that gives the server's own words for turning this socket away. */
  whenTurnedAway?: (words: string) => ReactNode;
  children: ReactNode;
}

/** Connects to a table, and shows its children once there is a view for them to read. */
export function TableProvider({ tableId, token, ...content }: TableProviderProps): ReactNode {
  const [connection, setConnection] = useState<TableConnection>();

  useEffect(() => {
    const opened = openTable(tableId, token);
    const warnOfUnsentChanges = (event: BeforeUnloadEvent): void => {
      if (opened.unansweredCount > 0 && opened.state.status !== "live") event.preventDefault();
    };
    window.addEventListener("beforeunload", warnOfUnsentChanges);
    setConnection(opened);
    return () => {
      window.removeEventListener("beforeunload", warnOfUnsentChanges);
      opened.close();
    };
  }, [tableId, token]);

  if (!connection) return null;
  return (
    <ConnectionContext value={connection}>
      <OnceWelcomed {...content} />
    </ConnectionContext>
  );
}

function OnceWelcomed(props: Omit<TableProviderProps, "tableId" | "token">): ReactNode {
  const status = useTableState((state) => state.status);
  const closure = useTableState((state) => state.closure);
  const busyReason = useTableState((state) => state.busyReason);
  const hasView = useTableState((state) => state.view !== undefined);

  if (closure?.code === 1000) return null;
  if (closure) {
    const turnedAway = props.whenTurnedAway ?? closedNotice;
    return (
      <>
        <BannerAboveNotice />
        {closure.code === 4401 ? props.whenRefused : turnedAway(inWords(closure.reason))}
      </>
    );
  }
  if (hasView) return props.children;
  if (busyReason) return (props.whenTurnedAway ?? busyNotice)(inWords(busyReason));
  if (props.whileConnecting) return props.whileConnecting;
  if (status === "connecting") return <Notice title="Connecting…" />;
  return (
    <Notice title="The server can't be reached">
      Check that it is running and that you are on its network. This page keeps trying.
    </Notice>
  );
}

function closedNotice(words: string): ReactNode {
  const tryAgain = <Button onClick={() => location.reload()}>Try again</Button>;
  return (
    <Notice title="The server closed this connection" action={tryAgain}>
      {words}
    </Notice>
  );
}

function busyNotice(words: string): ReactNode {
  return <Notice title="The server can't let you in yet">{words} This page keeps trying.</Notice>;
}
