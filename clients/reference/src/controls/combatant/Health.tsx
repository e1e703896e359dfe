import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { HP_BANDS, HpBand } from "./HpBand";

/** As much of a combatant's health as the server told this viewer: figures, a band or nothing. */
export function Health({ combatant }: { combatant: CombatantView }): ReactNode {
  const { hpStatus, currentHp, maxHp, tempHp } = combatant;
  if (!hpStatus) return null;
  if (currentHp === undefined) return <HpBand status={hpStatus} />;

  const { icon: Icon, label, color } = HP_BANDS[hpStatus];
  return (
    <span className={`inline-flex items-center gap-[0.35em] font-medium tabular-nums ${color}`}>
      <Icon role="img" aria-label={label} className="size-[1.1em] shrink-0" />
      <span className="whitespace-nowrap">
        {currentHp}
        <span className="text-muted">/{maxHp}</span>
        {!!tempHp && <span className="text-temporary"> +{tempHp}</span>}
      </span>
    </span>
  );
}
