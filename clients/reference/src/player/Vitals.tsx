import { Shield } from "lucide-react";
import type { ReactNode } from "react";

import type { CombatantView } from "../../connection";
import { HP_BANDS, HpBand } from "../controls/combatant/HpBand";

/** A player's own hit points and armor class, large enough to read with the phone on the table. */
export function Vitals({ combatant }: { combatant: CombatantView }): ReactNode {
  const { currentHp = 0, maxHp, tempHp, hpStatus, ac } = combatant;
  const hasHp = maxHp !== undefined && hpStatus !== undefined;
  return (
    <div className="space-y-2">
      <div className="flex items-center justify-between gap-3">
        {hasHp ? (
          <p className="min-w-0 leading-none tabular-nums">
            <span className="sr-only">Hit points </span>
            <span className={`font-bold ${maxHp > 999 ? "text-4xl" : "text-7xl"}`}>
              {currentHp}
            </span>
            <span className="inline-block pl-1 text-2xl text-muted">/{maxHp}</span>
          </p>
        ) : (
          <p className="text-muted">No hit points yet.</p>
        )}
        {ac !== undefined && <ArmorClass value={ac} />}
      </div>
      {hasHp && (
        <>
          <div aria-hidden className="h-2 overflow-hidden rounded-full bg-raised">
            <div
              style={{ transform: `scaleX(${currentHp / maxHp})` }}
              className={`h-full origin-left bg-current transition-transform duration-500
                ${HP_BANDS[hpStatus].color}`}
            />
          </div>
          <p className="flex justify-between gap-3">
            <HpBand status={hpStatus} />
            {!!tempHp && <span className="font-medium text-temporary">+{tempHp} temporary</span>}
          </p>
        </>
      )}
    </div>
  );
}

function ArmorClass({ value }: { value: number }): ReactNode {
  return (
    <p className="relative flex size-18 shrink-0 flex-col items-center justify-center leading-none">
      <Shield aria-hidden strokeWidth={0.6} className="absolute size-full text-line-strong" />
      <span className="text-[0.625rem] font-semibold tracking-wider text-muted">AC </span>
      <span className="pb-1.5 text-xl leading-none font-bold">{value}</span>
    </p>
  );
}
