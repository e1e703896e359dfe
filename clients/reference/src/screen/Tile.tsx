import { Castle, Play, Shield } from "lucide-react";
import { memo, type ReactNode } from "react";

import { AllyTag } from "../controls/combatant/AllyTag";
import { CombatantName } from "../controls/combatant/CombatantName";
import { DeathSavePips } from "../controls/combatant/DeathSavePips";
import { Health } from "../controls/combatant/Health";
import { ImpactFlash } from "../controls/combatant/ImpactFlash";
import { NamedEffects } from "../controls/combatant/NamedEffects";
import { StatusIcons } from "../controls/combatant/StatusIcons";
import { useCombatant, useView } from "../controls/table/useTable";
import "./tile.css";

interface TileProps {
  id: string;
  /** How many conditions there is room to spell out. */
  namedUpTo: number;
}

/** One combatant on the second screen or the overlay. It takes its size from the text around it. */
export const Tile = memo(function Tile({ id, namedUpTo }: TileProps): ReactNode {
  const combatant = useCombatant(id);
  const isActive = useView((view) => view.activeId === id);
  if (!combatant) return null;

  return (
    <li
      aria-current={isActive}
      data-side={combatant.side}
      data-status={combatant.hpStatus}
      data-lair={combatant.isLair}
      className="tile"
    >
      <ImpactFlash combatantId={id} />
      <span className="tile-initiative">
        {isActive ? (
          <Play aria-hidden className="size-[1em] fill-current" />
        ) : (
          (combatant.initiative ?? "–")
        )}
      </span>
      <div className="tile-body">
        <div className="tile-heading">
          <CombatantName name={combatant.name} className="tile-name" />
          <AllyTag side={combatant.side} className="text-[0.76em]" />
          <span className="tile-effects">
            <NamedEffects combatant={combatant} />
          </span>
        </div>
        <div className="tile-state">
          <span className="tile-health">
            {combatant.isLair && (
              <span className="inline-flex items-center gap-[0.35em] text-muted">
                <Castle aria-hidden className="size-[1.1em]" />
                Lair actions
              </span>
            )}
            {combatant.deathSaves ? (
              <DeathSavePips deathSaves={combatant.deathSaves} />
            ) : (
              <Health combatant={combatant} />
            )}
            {combatant.ac !== undefined && (
              <span className="inline-flex items-center gap-[0.15em] text-muted">
                <Shield role="img" aria-label="AC" className="size-[1em]" />
                {combatant.ac}
              </span>
            )}
          </span>
          <span className="tile-conditions">
            <StatusIcons combatant={combatant} namedUpTo={namedUpTo} />
          </span>
        </div>
      </div>
    </li>
  );
});
