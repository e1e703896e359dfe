import type { ReactNode } from "react";

import { BoxRow, ProseBox } from "../fields/Boxes";
import type { DraftProps } from "./draft";
import { NumberField } from "./NumberField";

export function NoteFields(props: DraftProps): ReactNode {
  const { draft, onChange } = props;
  return (
    <>
      <BoxRow>
        {draft.ruleset !== "5e" && <NumberField {...props} field="rolledHp" whenEmpty="Roll it" />}
        <NumberField {...props} field="xp" whenEmpty="" />
        <NumberField {...props} field="speedOverride" whenEmpty="As usual" />
      </BoxRow>
      <ProseBox
        label="Special abilities"
        value={draft.specialAbilities}
        placeholder="One on each line"
        onChange={(specialAbilities = "") => onChange({ specialAbilities })}
      />
    </>
  );
}
