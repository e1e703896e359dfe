import type { ReactNode } from "react";

import type { HeldCharacter } from "../heldCharacter";
import { RollBar } from "../rolls/RollBar";
import { useSheetRoller } from "../rolls/useSheetRoller";
import { BasicFantasyTables } from "./BasicFantasyTables";
import { AbilityChecks, SkillChecks } from "./Checks";
import { HitDice } from "./HitDice";
import { KeyFigures } from "./KeyFigures";
import { QuickStats } from "./QuickStats";
import { SheetHeading } from "./SheetHeading";
import { Spellbook } from "./Spellbook";
import { SpellSlots } from "./SpellSlots";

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
      <SkillChecks {...character} roller={roller} />
      {sheet.basicFantasy && <BasicFantasyTables figures={sheet.basicFantasy} roller={roller} />}
      <Spellbook {...character} />
      <SpellSlots {...character} />
      <HitDice {...character} />
    </div>
  );
}
