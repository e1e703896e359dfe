import { Brain } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";

import { Tooltip } from "../../controls/page/Tooltip";
import { shortcut } from "../keyboard/shortcuts";
import type { CellProps } from "./cell";
import { PULSE_MS, useDamagePulse } from "./useDamagePulse";

const PULSE_TIME = { "--pulse-time": `${PULSE_MS}ms` } as CSSProperties;

export function ConcentrationGutter({ combatantId, combatant, sender }: CellProps): ReactNode {
  const { name, isConcentrating } = combatant;
  const pulse = useDamagePulse(combatantId, combatant);
  const pulseStyle = pulse ? PULSE_TIME : undefined;

  return (
    <>
      {pulse && (
        <span
          key={pulse}
          style={pulseStyle}
          className="concentration-pulse pointer-events-none absolute inset-y-0 right-0 -left-1
            border-l-4 border-l-purple-100 bg-linear-to-r from-purple-400/45 to-transparent to-50%"
        />
      )}
      <Tooltip text="Concentrating">
        <button
          type="button"
          aria-label={`${name} is concentrating`}
          aria-pressed={isConcentrating}
          className={`flex w-7 shrink-0 items-center justify-center self-stretch -outline-offset-2!
            sm:w-10 ${isConcentrating ? "" : "on-demand"}`}
          onClick={() =>
            sender.send({ type: "ToggleConcentration", combatantId, active: !isConcentrating })
          }
          {...shortcut("concentration")}
        >
          <Brain
            key={pulse}
            aria-hidden
            style={pulseStyle}
            className={`size-4.5 ${isConcentrating ? "text-purple-400" : "text-muted opacity-50"}
              ${pulse ? "concentration-pulse" : ""}`}
          />
        </button>
      </Tooltip>
    </>
  );
}
