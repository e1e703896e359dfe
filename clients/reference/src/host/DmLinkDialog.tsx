import type { ReactNode } from "react";

import { CopyField } from "../controls/links/CopyField";
import { QrCode } from "../controls/links/QrCode";
import { Dialog } from "../controls/page/Dialog";

export function DmLinkDialog({ link, onClose }: { link: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title="The DM's link" onClose={onClose}>
      <div className="space-y-4">
        <p className="text-muted">
          Whoever opens this runs the table and sees its secrets, so keep it from the players.
        </p>
        <QrCode text={link} label="QR code of the DM's link" className="mx-auto size-52" />
        <CopyField label="DM link" value={link} />
      </div>
    </Dialog>
  );
}
