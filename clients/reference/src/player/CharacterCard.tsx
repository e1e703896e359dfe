import type { ReactNode } from "react";

import { ImpactFlash } from "../components/ImpactFlash";
import type { HeldCombatant } from "./heldCombatant";
import { HitPointControls } from "./HitPointControls";
import { InitiativeControl } from "./InitiativeControl";
import { OwnConditions } from "./OwnConditions";
import { Vitals } from "./Vitals";

export function CharacterCard(held: HeldCombatant): ReactNode {
  const { id, combatant } = held;
  return (
    <section aria-label={combatant.name} className="card relative space-y-4 p-4">
      <ImpactFlash combatantId={id} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="min-w-0 flex-1 font-display text-2xl wrap-anywhere">{combatant.name}</h2>
        <InitiativeControl {...held} />
      </div>
      <Vitals combatant={combatant} />
      <HitPointControls {...held} />
      <OwnConditions {...held} />
    </section>
  );
}
