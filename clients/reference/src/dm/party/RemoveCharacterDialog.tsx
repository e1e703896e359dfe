import { Armchair } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Dialog } from "../../controls/page/Dialog";

interface RemoveCharacterDialogProps {
  name: string;
  onChoose: (type: "SitOut" | "RemoveCombatant") => void;
  onClose: () => void;
}

/** A DM who takes a character out of the order mostly means that its player is away tonight. */
export function RemoveCharacterDialog(props: RemoveCharacterDialogProps): ReactNode {
  const { name, onChoose, onClose } = props;
  return (
    <Dialog title={`Take ${name} out of the order?`} onClose={onClose}>
      <p className="text-muted">
        A character who sits out keeps its sheet and its player, and returns from the Party panel.
        Removing it deletes its sheet.
      </p>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        <Button variant="danger" onClick={() => onChoose("RemoveCombatant")}>
          Remove and delete the sheet
        </Button>
        <Button data-autofocus variant="primary" icon={Armchair} onClick={() => onChoose("SitOut")}>
          Sit out
        </Button>
      </div>
    </Dialog>
  );
}
