import { useState, type ReactNode } from "react";

import { BuilderDialog } from "../controls/character/BuilderDialog";
import { CreditsLink } from "../controls/page/CreditsLink";
import { CombatLog } from "../controls/table/CombatLog";
import { ConnectionBanner } from "../controls/table/ConnectionBanner";
import { TurnAnnouncer } from "../controls/table/TurnAnnouncer";
import { useTableState, useView } from "../controls/table/useTable";
import { Warnings } from "../controls/table/Warnings";
import { AlertSettings } from "./AlertSettings";
import { CharacterCard } from "./CharacterCard";
import { DiceTray } from "./DiceTray";
import { FreeMembers } from "./FreeMembers";
import { Questions } from "./Questions";
import { TurnDock } from "./TurnDock";
import { TurnOrder } from "./TurnOrder";

/** Everything a seated player sees. */
export function Seat({ startsBuilding }: { startsBuilding: boolean }): ReactNode {
  const [isBuilding, setBuilding] = useState(startsBuilding);
  const build = (): void => setBuilding(true);
  const seatId = useTableState((state) => state.seatId);
  const { name, seats, combatants } = useView((view) => view);
  // By name rather than initiative, so that cards don't trade places in mid-tap.
  const held = Object.entries(combatants)
    .filter(([, combatant]) => combatant.seatId === seatId)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .map(([id, combatant]) => ({ id, combatant }));

  return (
    <main className="mx-auto max-w-md px-3 pb-32 md:max-w-4xl md:px-6">
      <ConnectionBanner />
      <TurnAnnouncer />
      <header className="flex items-center gap-3 py-3 pl-2">
        <div className="min-w-0 flex-1">
          <h1 className="truncate font-display text-lg">{name}</h1>
          <p className="truncate text-sm text-muted">{seatId && seats[seatId]?.name}</p>
        </div>
        <AlertSettings />
      </header>
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <div className="space-y-3">
          {held.map((each) => (
            <CharacterCard key={each.id} {...each} />
          ))}
          {held.length === 0 && <FreeMembers holdsOne={false} onBuild={build} />}
        </div>
        <div className="space-y-6">
          <TurnOrder />
          <DiceTray />
          <section className="space-y-2 px-2">
            <h2 className="eyebrow">What happened</h2>
            <CombatLog className="max-h-56" />
          </section>
          <footer className="flex items-center justify-between px-2">
            <CreditsLink />
            {held.length > 0 && <FreeMembers holdsOne onBuild={build} />}
          </footer>
        </div>
      </div>
      <div className="sticky bottom-[calc(6rem+env(safe-area-inset-bottom))] z-10 mx-auto max-w-md">
        <Warnings className="mb-2 bg-raised!" />
        <Questions held={held} />
      </div>
      <TurnDock />
      {isBuilding && <BuilderDialog onClose={() => setBuilding(false)} />}
    </main>
  );
}
