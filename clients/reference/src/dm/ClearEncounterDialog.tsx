import type { ReactNode } from "react";

import { Button } from "../controls/forms/Button";
import { Dialog } from "../controls/page/Dialog";

interface ClearEncounterDialogProps {
  onConfirm: () => void;
  onClose: () => void;
}

export function ClearEncounterDialog({ onConfirm, onClose }: ClearEncounterDialogProps): ReactNode {
  return (
    <Dialog title="Clear the encounter?" onClose={onClose}>
      <p className="text-muted">
        Combat ends and every foe is removed. The party stays. Undo brings it all back.
      </p>
      <div className="mt-5 flex justify-end gap-2">
        <Button data-autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="danger"
          onClick={() => {
            onConfirm();
            onClose();
          }}
        >
          Remove the foes
        </Button>
      </div>
    </Dialog>
  );
}
