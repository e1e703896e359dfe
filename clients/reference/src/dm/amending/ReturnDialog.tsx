import { useMemo, type ReactNode } from "react";

import type { PastCommand } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Dialog } from "../../controls/page/Dialog";
import { Rejection } from "../../controls/rejections/Rejection";
import { Moment } from "./Moment";
import { PreviewPane } from "./PreviewPane";
import { useFrame } from "./useFrame";
import { usePreviewedCommand } from "./usePreviewedCommand";

interface ReturnDialogProps {
  position: number;
  onReturned: () => void;
  onClose: () => void;
}

export function ReturnDialog({ position, onReturned, onClose }: ReturnDialogProps): ReactNode {
  const { value: frame } = useFrame(position, "dm");
  const command = useMemo((): PastCommand => ({ type: "ReturnTo", position }), [position]);
  const { preview, isCurrent, refusal, confirm } = usePreviewedCommand(command);

  async function returnThere(): Promise<void> {
    if (await confirm()) onReturned();
  }

  return (
    <Dialog title="Return the game to this moment?" wide onClose={onClose}>
      <div className="space-y-4">
        {frame && <Moment frame={frame} />}
        <PreviewPane preview={preview} isCurrent={isCurrent} notesFirst />
        <p className="text-sm text-muted">
          The whole game goes back, on every screen: the turn, conditions, spell slots and
          amendments made since. Seats and links stay, and the log keeps what happened since. One
          Undo brings everything back.
        </p>
        <Rejection message={refusal} />
        <div className="flex justify-end gap-2">
          <Button data-autofocus onClick={onClose}>
            Cancel
          </Button>
          <Button variant="primary" disabled={!preview} onClick={returnThere}>
            Return the game
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
