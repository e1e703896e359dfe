import { Lock, LockOpen } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";

export function TableLock(): ReactNode {
  const isLocked = useView((view) => view.isLocked === true);
  const { send, rejection, dismiss } = useCommand();
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <Button
        variant={isLocked ? "primary" : "outline"}
        icon={isLocked ? LockOpen : Lock}
        className="w-48"
        onClick={() => void send({ type: "LockTable", locked: !isLocked })}
      >
        {isLocked ? "Unlock the table" : "Lock the table"}
      </Button>
      <p
        aria-live="polite"
        className="flex min-h-10 flex-1 basis-48 items-center text-sm text-muted"
      >
        {isLocked
          ? "Locked: the invite seats nobody. A seat's own code still works."
          : "Anyone with the invite can take a seat."}
      </p>
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </div>
  );
}
