import { useState, type ReactNode } from "react";

import { Button } from "../../../controls/forms/Button";
import { ChipList } from "../../forms/ChipList";
import { CONDITION_WORDS } from "../../forms/conditionWords";
import { DefenseLists } from "../../forms/DefenseLists";
import { hasAnyDefense, type CreatureDraft } from "./creatureDraft";
import { Box, BoxGroup, BoxRow } from "./DraftBoxes";

interface DefenseFieldsProps {
  draft: CreatureDraft;
  onChange: (changes: Partial<CreatureDraft>) => void;
}

export function DefenseFields({ draft, onChange }: DefenseFieldsProps): ReactNode {
  const [showsConditional, setShowsConditional] = useState(
    hasAnyDefense(draft.conditionalDefenses),
  );
  return (
    <>
      <BoxGroup title="Defenses">
        <DefenseLists defenses={draft.defenses} onChange={(defenses) => onChange({ defenses })} />
        <ChipList
          label="Can't be"
          removal="Can be"
          words={CONDITION_WORDS}
          chosen={draft.conditionImmunities}
          onChange={(conditionImmunities) => onChange({ conditionImmunities })}
        />
        {!showsConditional && (
          <Button variant="ghost" size="small" onClick={() => setShowsConditional(true)}>
            Add defenses that hold only sometimes
          </Button>
        )}
      </BoxGroup>
      {showsConditional && (
        <BoxGroup title="Sometimes">
          <DefenseLists
            defenses={draft.conditionalDefenses}
            onChange={(conditionalDefenses) => onChange({ conditionalDefenses })}
          />
          <BoxRow>
            <Box path="conditionalDefense.when" label="Only if" size="phrase" />
          </BoxRow>
        </BoxGroup>
      )}
    </>
  );
}
