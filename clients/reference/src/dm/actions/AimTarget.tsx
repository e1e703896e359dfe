import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";

import { REPEATS } from "../../controls/presses/controls";
import { KeyHint } from "../keyboard/KeyHint";
import { mostTargets, takesRepeats } from "./aim";
import { useAiming } from "./aiming";

interface AimTargetProps {
  id: string;
  name: string;
  /** For a chip, which has no room for a mark beside its words. */
  isSmall?: boolean;
}

/** While the DM aims, it covers the row or chip that it stands in, and a press picks that one. */
export function AimTarget({ id, name, isSmall }: AimTargetProps): ReactNode {
  const { aim, keyedIds, pick } = useAiming();
  if (!aim || aim.action.aim === "nobody") return null;
  const times = aim.targetIds.filter((each) => each === id).length;
  const key = keyedIds.indexOf(id) + 1;

  return (
    <button
      type="button"
      data-aim-target
      aria-label={times > 1 ? `Aim at ${name} ×${times}` : `Aim at ${name}`}
      aria-pressed={times > 0}
      aria-keyshortcuts={key ? `${key}` : undefined}
      className={`absolute inset-0 z-10 flex cursor-crosshair! -outline-offset-2! inset-ring-danger
        hover:bg-danger/10 hover:inset-ring aria-pressed:bg-danger/15 aria-pressed:inset-ring-2
        ${isSmall ? "items-start justify-end rounded-md" : "items-center justify-end pr-4"}`}
      onClick={() => pick(id)}
      {...(takesRepeats(aim) && mostTargets(aim) > 1 && REPEATS)}
    >
      <span className={`flex items-center gap-1.5 ${isSmall ? "-mt-2.5 -mr-1 scale-75" : ""}`}>
        {times > 0 && (
          <span className="flex items-center rounded bg-danger p-0.5 text-xs font-bold text-page">
            <Crosshair aria-hidden className="size-4" />
            {times > 1 && `×${times}`}
          </span>
        )}
        {key > 0 && <KeyHint keys={key} />}
      </span>
    </button>
  );
}
