import { Ellipsis, Eye, EyeClosed, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { createPortal, flushSync } from "react-dom";

import { Tooltip } from "../../controls/page/Tooltip";
import { useView } from "../../controls/table/useTable";
import { shortcut, withKey } from "../keyboard/shortcuts";
import { RemoveCharacterDialog } from "../party/RemoveCharacterDialog";
import { ROW_BUTTON, type CellProps } from "./cell";
import { leaveRow } from "./rowFocus";

const ACTION = `on-demand text-muted ${ROW_BUTTON}`;

interface RowActionsProps extends CellProps {
  areDetailsShown: boolean;
  onToggleDetails: () => void;
}

export function RowActions(props: RowActionsProps): ReactNode {
  const { combatantId, combatant, sender, areDetailsShown, onToggleDetails } = props;
  const { name, hidden } = combatant;
  const HidingIcon = hidden ? Eye : EyeClosed;
  const hasSheet = useView((view) => combatantId in view.characters);
  const [isAsking, setAsking] = useState(false);

  function takeOut(type: "SitOut" | "RemoveCombatant"): void {
    // The open dialog would keep the focus from leaving the row.
    flushSync(() => setAsking(false));
    leaveRow(combatantId);
    void sender.send({ type, combatantId });
  }

  return (
    <>
      <Tooltip text={withKey("hide", hidden ? "Reveal to players" : "Hide from players")}>
        <button
          type="button"
          aria-label={`${hidden ? "Reveal" : "Hide"} ${name}`}
          className={`${ACTION} hover:text-ink`}
          onClick={() => sender.send({ type: "SetHidden", combatantId, hidden: !hidden })}
          {...shortcut("hide")}
        >
          <HidingIcon aria-hidden className="size-4" />
        </button>
      </Tooltip>
      <Tooltip text={withKey("details")}>
        <button
          type="button"
          aria-label={`Details of ${name}`}
          aria-expanded={areDetailsShown}
          className={`${ACTION} hover:text-ink`}
          onClick={onToggleDetails}
          {...shortcut("details")}
        >
          <Ellipsis aria-hidden className="size-4" />
        </button>
      </Tooltip>
      <button
        type="button"
        aria-label={`Remove ${name}`}
        className={`${ACTION} hover:text-danger`}
        onClick={({ detail: clicks }) => {
          // The second click of a double click would land on the row that has moved up.
          if (clicks > 1) return;
          if (hasSheet) setAsking(true);
          else takeOut("RemoveCombatant");
        }}
        {...shortcut("remove")}
      >
        <X aria-hidden className="size-4" />
      </button>
      {isAsking &&
        // Outside the row, which takes a click on itself as a wish to see the sheet.
        createPortal(
          <RemoveCharacterDialog name={name} onChoose={takeOut} onClose={() => setAsking(false)} />,
          document.body,
        )}
    </>
  );
}
