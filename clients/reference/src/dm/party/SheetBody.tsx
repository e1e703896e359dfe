import type { ReactNode } from "react";

import type { HeldCharacter } from "../../character/heldCharacter";
import { LevelOffer } from "../../character/LevelOffer";
import { CharacterSheet } from "../../character/sheet/CharacterSheet";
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
