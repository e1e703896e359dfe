import { useRef, useState, type ReactNode } from "react";

import { HP_BANDS } from "../../controls/combatant/HpBand";
import { shortcut } from "../keyboard/shortcuts";
import type { CellProps } from "./cell";
import { HitPointsPopover } from "./HitPointsPopover";
import { InlineNumber } from "./InlineNumber";

export function HitPointsCell(cell: CellProps): ReactNode {
  const { combatantId, combatant, sender } = cell;
  const { name, maxHp } = combatant;
  const isTracked = maxHp !== undefined;

  return (
    <div data-cell className="mr-auto flex min-w-32 shrink-0 items-center justify-end xl:min-w-36">
      {isTracked && <CurrentHp {...cell} />}
      {isTracked && (
        <span aria-hidden className="text-sm text-muted">
          /
        </span>
      )}
      <InlineNumber
        field="Max HP"
        owner={name}
        value={maxHp}
        shortcutName={isTracked ? undefined : "hitPoints"}
        boxClass={`h-9 ${`${maxHp ?? ""}`.length > 3 ? "w-16" : "w-10"}`}
        className="pl-1 text-sm text-muted hover:bg-line hover:text-ink"
        toCommand={(value) => ({ type: "SetMaxHp", combatantId, value })}
        sender={sender}
      >
        {maxHp ?? "HP"}
      </InlineNumber>
    </div>
  );
}

function CurrentHp(cell: CellProps): ReactNode {
  const { name, currentHp, tempHp, hpStatus } = cell.combatant;
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const band = hpStatus && hpStatus !== "healthy" ? HP_BANDS[hpStatus] : undefined;
  const facts = [`${currentHp}`, tempHp && `${tempHp} temporary`, band?.label].filter(Boolean);

  return (
    <>
      <button
        ref={button}
        type="button"
        aria-label={`Current HP of ${name}: ${facts.join(", ")}`}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        className={`flex h-9 min-w-9 items-center justify-end gap-1 rounded-md px-1 text-lg
          font-semibold tabular-nums hover:bg-line aria-expanded:bg-line ${band?.color ?? ""}`}
        onClick={() => setOpen(!isOpen)}
        {...shortcut("hitPoints")}
      >
        {band && <band.icon aria-hidden className="size-4" />}
        {currentHp}
        {tempHp ? <span className="text-sm text-temporary">+{tempHp}</span> : null}
      </button>
      {isOpen && (
        <HitPointsPopover {...cell} anchor={button.current} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
