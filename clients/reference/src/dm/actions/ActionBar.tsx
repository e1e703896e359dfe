import type { ReactNode } from "react";

import { Rejection } from "../../controls/rejections/Rejection";
import { useCombatant, useView } from "../../controls/table/useTable";
import { useMobAttackers } from "../mobs/folding";
import { PowerButtons } from "../spells/SpellButton";
import { SpellsAtHand } from "../spells/SpellsAtHand";
import { ZoneToggles } from "../zones/ZoneToggles";
import { ActionButtons } from "./ActionButtons";
import { AimBar } from "./AimBar";
import { useAiming } from "./aiming";
import { EconomyMarks } from "./EconomyMarks";
import { LairOffer } from "./Offers";
import { actionsOf, ON_ITS_TURN } from "./repertoire";

/** What the one whose turn it is can do, or else the action that is being aimed. */
export function ActionBar(): ReactNode {
  const activeId = useView((view) => view.activeId);
  const { aim, rejection, dismiss } = useAiming();
  if (!aim && !activeId && !rejection) return null;
  // On a phone with the panel open the order needs the room, and a stat block has the actions too.
  const look = aim || rejection ? "bg-raised" : "max-sm:[[data-has-panel]_&]:hidden";
  return (
    <div className={`max-h-[40%] shrink-0 overflow-y-auto border-t p-2 ${look}`}>
      <Rejection message={rejection} onDismiss={dismiss} className="mb-1.5" />
      {aim ? <AimBar aim={aim} /> : activeId && <ActiveActions activeId={activeId} />}
    </div>
  );
}

function ActiveActions({ activeId }: { activeId: string }): ReactNode {
  const active = useCombatant(activeId);
  const all = useView((view) => actionsOf(view, activeId));
  const mobIds = useMobAttackers(activeId);
  if (!active) return null;
  if (active.isLair) return <LairOffer />;
  const usable = all.filter(({ kind }) => ON_ITS_TURN.includes(kind));
  const own = usable.filter(({ isStandard }) => !isStandard);
  const standard = usable.filter(({ isStandard }) => isStandard);

  return (
    <>
      <div role="group" aria-label="Actions" className="flex min-h-8 flex-wrap items-center gap-1">
        {mobIds && <span className="px-1 text-sm font-semibold">All {mobIds.length}:</span>}
        <ActionButtons actorId={activeId} actions={own} mobIds={mobIds} hasKeys />
        <PowerButtons actorId={activeId} />
        <ActionButtons actorId={activeId} actions={standard} mobIds={mobIds} />
        <ZoneToggles combatantId={activeId} />
        <EconomyMarks combatant={active} />
      </div>
      <SpellsAtHand actorId={activeId} />
    </>
  );
}
