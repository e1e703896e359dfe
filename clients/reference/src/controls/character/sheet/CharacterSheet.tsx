import type { ReactNode } from "react";

import type { HeldCharacter } from "../heldCharacter";
import { RollBar } from "../rolls/RollBar";
import { useSheetRoller } from "../rolls/useSheetRoller";
import { BasicFantasyTables } from "./BasicFantasyTables";
import { AbilityChecks, SkillChecks } from "./Checks";
import { HitDice } from "./HitDice";
import { KeyFigures } from "./KeyFigures";
import { QuickStats } from "./QuickStats";
import { Resources } from "./Resources";
import { SheetHeading } from "./SheetHeading";
import { ShowWorking } from "./ShowWorking";
import { Spellbook } from "./Spellbook";
import { SpellSlots } from "./SpellSlots";
import { Traits } from "./Traits";

/** It belongs in a box with a padding of 1rem, whose edges its roll bar reaches. */
export function CharacterSheet(character: HeldCharacter): ReactNode {
  const roller = useSheetRoller();
  const { sheet } = character.held;
  return (
    <div className="space-y-4 **:scroll-mt-28">
      <SheetHeading {...character} />
      <RollBar roller={roller} />
      <QuickStats {...character} roller={roller} />
      <AbilityChecks {...character} roller={roller} />
      <KeyFigures sheet={sheet} />
      <ShowWorking character={character.held.character} />
      <SkillChecks {...character} roller={roller} />
      {sheet.basicFantasy && (
        <BasicFantasyTables
          combatantId={character.combatantId}
          figures={sheet.basicFantasy}
          roller={roller}
        />
      )}
      <Spellbook {...character} />
      <SpellSlots {...character} />
      <Resources combatantId={character.combatantId} />
      <HitDice {...character} />
      <Traits held={character.held} />
    </div>
  );
}
