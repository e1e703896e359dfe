import { Bell, BellOff } from "lucide-react";
import { useState, type ReactNode } from "react";

import { IconButton } from "../controls/forms/Button";
import { Dialog } from "../controls/page/Dialog";
import { canVibrate, setAlert, wantsAlert, type AlertKind } from "./turnAlerts";

export function AlertSettings(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const icon = wantsAlert("chime") || wantsAlert("vibration") ? Bell : BellOff;
  return (
    <>
      <IconButton label="Turn alerts" icon={icon} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Turn alerts" onClose={() => setOpen(false)}>
          <p className="mb-2 text-muted">
            Once when you're next and twice on your turn, as long as this page is on screen.
          </p>
          <AlertChoice kind="chime" label="Chime" />
          {canVibrate && <AlertChoice kind="vibration" label="Vibrate" />}
        </Dialog>
      )}
    </>
  );
}

function AlertChoice({ kind, label }: { kind: AlertKind; label: string }): ReactNode {
  return (
    <label className="flex min-h-13 items-center justify-between text-lg">
      {label}
      <input
        type="checkbox"
        defaultChecked={wantsAlert(kind)}
        onChange={(event) => setAlert(kind, event.target.checked)}
        className="size-6"
      />
    </label>
  );
}
