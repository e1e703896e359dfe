import { NotebookPen } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";

import { BuilderDialog } from "../controls/character/BuilderDialog";
import { LevelOffer } from "../controls/character/LevelOffer";
import { HitDice } from "../controls/character/sheet/HitDice";
import { Resources } from "../controls/character/sheet/Resources";
import { SpellSlots } from "../controls/character/sheet/SpellSlots";
import { AllyTag } from "../controls/combatant/AllyTag";
import { ImpactFlash } from "../controls/combatant/ImpactFlash";
import { Button } from "../controls/forms/Button";
import { Switcher } from "../controls/forms/Switcher";
import { useScrolledPast } from "../controls/page/useScrolledPast";
import { useView } from "../controls/table/useTable";
import { Dying } from "./Dying";
import { Hand } from "./hand/Hand";
import type { HeldCombatant } from "./heldCombatant";
import { HitPointControls } from "./HitPointControls";
import { InitiativeControl } from "./InitiativeControl";
import { OwnConditions } from "./OwnConditions";
import { OwnPortrait } from "./OwnPortrait";
import { OwnProposal } from "./OwnProposal";
import { PinnedHitPoints } from "./PinnedHitPoints";
import { Origin } from "./spells/Origin";
import { Vitals } from "./Vitals";
import { SheetPage } from "./SheetPage";

const PAGES = { play: "Play", sheet: "Sheet" };

/** Its pages are no dialogs, so that the turn and the DM's questions stay in sight beneath. */
export function CharacterCard(props: HeldCombatant): ReactNode {
  const { id, combatant } = props;
  const held = useView((view) => view.characters[id]);
  const isActive = useView((view) => view.activeId === id);
  const [page, setPage] = useState<keyof typeof PAGES>("play");
  return (
    <section
      aria-label={combatant.name}
      className={`card relative space-y-3 p-4 transition-colors
        ${isActive ? "border-accent/60" : ""}`}
    >
      <ImpactFlash combatantId={id} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <OwnPortrait {...props} />
        <h2 className="min-w-0 flex-1 pl-1 font-display text-2xl leading-7 wrap-anywhere">
          {combatant.name}
        </h2>
        <AllyTag side={combatant.side} className="text-sm" />
        <InitiativeControl {...props} />
      </div>
      <Origin combatant={combatant} />
      <Dying {...props} />
      {held && (
        <>
          <OwnProposal combatantId={id} held={held} />
          <LevelOffer combatantId={id} held={held} />
          <div className="mb-2 *:w-full **:min-h-11! **:flex-1">
            <Switcher label="Show" value={page} options={PAGES} onChange={setPage} />
          </div>
        </>
      )}
      {held && page === "sheet" ? <SheetPage combatantId={id} held={held} /> : <Play {...props} />}
    </section>
  );
}

function Play(props: HeldCombatant): ReactNode {
  const { id, combatant } = props;
  const held = useView((view) => view.characters[id]);
  const isFighting = useView((view) => view.round > 0);
  const [isBuilding, setBuilding] = useState(false);
  const vitals = useRef<HTMLDivElement>(null);
  const areVitalsAway = useScrolledPast(vitals);
  const mayRest = !isFighting && combatant.currentHp !== combatant.maxHp;
  return (
    <>
      {areVitalsAway && <PinnedHitPoints combatant={combatant} />}
      <div ref={vitals}>
        <Vitals {...props} />
      </div>
      <Hand {...props} />
      <HitPointControls {...props} />
      {held && mayRest && <HitDice combatantId={id} held={held} />}
      {held && <SpellSlots combatantId={id} held={held} />}
      {held && <Resources combatantId={id} />}
      {!held && !isFighting && combatant.side === "party" && (
        <Button icon={NotebookPen} className="w-full" onClick={() => setBuilding(true)}>
          Add a character sheet
        </Button>
      )}
      {isBuilding && <BuilderDialog combatantId={id} onClose={() => setBuilding(false)} />}
      <OwnConditions {...props} />
    </>
  );
}
