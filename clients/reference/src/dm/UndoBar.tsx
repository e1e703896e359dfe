import { Redo2, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Button } from "../controls/forms/Button";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { useConnection, useTableEvents, useView } from "../controls/table/useTable";
import { shortcut } from "./keyboard/shortcuts";

const STEP = "min-w-0 shrink! pointer-coarse:min-h-10";

/** Each button spells out its step, which also confirms what the DM has just done. */
export function UndoBar(): ReactNode {
  const connection = useConnection();
  const undoLabel = useView((view) => view.undoLabel);
  const redoLabel = useView((view) => view.redoLabel);
  const undoStepId = useView((view) => view.undoStepId);
  const redoStepId = useView((view) => view.redoStepId);
  const { send, rejection, dismiss } = useCommand();
  const [announcement, setAnnouncement] = useState<string>();

  useTableEvents(({ type }) => {
    if (!["Undone", "Redone", "GameReturned"].includes(type)) return;
    setAnnouncement(connection.state.log.at(-1)?.text);
  });

  return (
    <div className="min-w-0 flex-1 p-1.5">
      <Rejection message={rejection} onDismiss={dismiss} className="mb-1.5" />
      <div className="flex gap-1">
        <Button
          variant="ghost"
          size="small"
          icon={Undo2}
          className={STEP}
          disabled={!undoLabel}
          onClick={() => send({ type: "Undo", stepId: undoStepId })}
          {...shortcut("undo")}
        >
          <StepWords verb="Undo" step={undoLabel} />
        </Button>
        <Button
          variant="ghost"
          size="small"
          icon={Redo2}
          className={redoLabel ? STEP : "max-sm:*:last:sr-only pointer-coarse:min-h-10"}
          disabled={!redoLabel}
          onClick={() => send({ type: "Redo", stepId: redoStepId })}
          {...shortcut("redo")}
        >
          <StepWords verb="Redo" step={redoLabel} />
        </Button>
      </div>
      <p aria-live="polite" className="sr-only">
        {announcement}
      </p>
    </div>
  );
}

function StepWords({ verb, step }: { verb: string; step?: string }): ReactNode {
  return (
    <span className="truncate">
      {verb}
      {step && <span className="font-normal">: {step}</span>}
    </span>
  );
}
