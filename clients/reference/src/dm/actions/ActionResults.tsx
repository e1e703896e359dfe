import { useState, type ReactNode } from "react";

import { useTableEvents, useView } from "../../controls/table/useTable";
import type { DiceRolled } from "../dice/trayCards";
import { ActionCard } from "./ActionCard";

const MOST_ROLLS = 400;

/** Actions that wait for someone, and the turn's last attack. They survive a reload. */
export function ActionResults(): ReactNode {
  const inProgress = useView((view) => view.actionsInProgress);
  const [rolls, setRolls] = useState<DiceRolled[]>([]);
  const [dismissedId, dismiss] = useState<string>();

  useTableEvents((event) => {
    if (event.type !== "DiceRolled" || event.kind !== "attack") return;
    setRolls((earlier) => [...earlier, event].slice(-MOST_ROLLS));
  });

  const shown = Object.entries(inProgress).filter(
    ([id, { stage }]) => stage !== "done" || id !== dismissedId,
  );
  const firstToApprove = shown.find(([, { stage }]) => stage === "approval")?.[0];
  return (
    <div role="group" aria-label="Results" aria-live="polite">
      {shown.map(([id, progress]) => (
        <ActionCard
          key={id}
          actionId={id}
          progress={progress}
          rolls={rolls}
          hasKey={id === firstToApprove}
          onDismiss={() => dismiss(id)}
        />
      ))}
    </div>
  );
}
