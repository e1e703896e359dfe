import { Ellipsis, Eye, EyeClosed, X } from "lucide-react";
import type { ReactNode } from "react";

import { Tooltip } from "../../controls/page/Tooltip";
import { shortcut, withKey } from "../keyboard/shortcuts";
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
          leaveRow(combatantId);
          void sender.send({ type: "RemoveCombatant", combatantId });
        }}
        {...shortcut("remove")}
      >
        <X aria-hidden className="size-4" />
      </button>
    </>
  );
}
