import { History } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";

import { Button } from "../controls/forms/Button";
import { forget, recall, remember } from "../controls/links/deviceMemory";
import { useConnection } from "../controls/table/useTable";
import { useDmAccess } from "./dmAccess";

/** It outlasts a reload, which is what a DM tries first when the table looks wrong. */
export function RollbackNotice(): ReactNode {
  const connection = useConnection();
  const key = `rollback:${useDmAccess().tableId}`;
  const [isShown, setShown] = useState(() => recall(key) !== undefined);

  useEffect(() => {
    let seen = 0;
    function showIfNew(): void {
      if (connection.state.rollbacks === seen) return;
      seen = connection.state.rollbacks;
      remember(key, "unread");
      setShown(true);
    }
    showIfNew();
    return connection.subscribe(showIfNew);
  }, [connection, key]);

  function dismiss(): void {
    forget(key);
    setShown(false);
  }

  if (!isShown) return null;
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center justify-end gap-x-3 gap-y-2 rounded-xl bg-danger-soft
        px-4 py-2.5 text-sm"
    >
      <History aria-hidden className="size-5 shrink-0 text-danger" />
      <p className="min-w-56 flex-1">
        <strong className="text-danger">The last moves were lost.</strong> The server's storage
        failed over, and every screen went back to an earlier moment. Check the table against its
        log, and redo what is missing, including any link or seat that you had just taken back.
      </p>
      <Button onClick={dismiss}>I've checked</Button>
    </div>
  );
}
