import type { ReactNode } from "react";

import type { HeldCharacter } from "../../controls/character/heldCharacter";
import { LevelOffer } from "../../controls/character/LevelOffer";
import { CharacterSheet } from "../../controls/character/sheet/CharacterSheet";
import { PanelBody } from "../panel/PanelFrame";

export function SheetBody(character: HeldCharacter): ReactNode {
  return (
    <PanelBody label="Character sheet">
      <div className="space-y-3">
        <LevelOffer {...character} />
        <CharacterSheet {...character} />
      </div>
    </PanelBody>
  );
}
