import type { ReactNode } from "react";

import type { Refill, Scaled, Uses } from "../../../../connection";
import { Checkbox } from "../../forms/Checkbox";
import { BoxRow, NumberBox, SelectBox, TextBox } from "../fields/Boxes";

export const BLANK_USES: Uses = { max: { dice: "1" }, refill: "long_rest" };

const REFILL_WORDS: Partial<Record<Refill, string>> = {
  long_rest: "After a long rest",
  short_rest: "After any rest",
  turn: "Each turn",
};

export function UsesFields(props: { uses: Uses; onChange: (uses: Uses) => void }): ReactNode {
  const { uses, onChange } = props;
  const { max } = uses;
  const setMax = (part: Partial<Scaled>): void => onChange({ ...uses, max: { ...max, ...part } });
  return (
    <div className="space-y-2">
      <BoxRow>
        <TextBox
          label="How many uses"
          placeholder="0"
          value={max.dice}
          onChange={(dice) => setMax({ dice })}
        />
        <NumberBox
          label="Plus, for each level"
          placeholder="0"
          value={max.perLevel}
          onChange={(perLevel) => setMax({ perLevel: perLevel || undefined })}
        />
        <div className="col-span-2">
          <SelectBox
            label="They come back"
            value={uses.refill}
            options={REFILL_WORDS}
            onChange={(refill) => onChange({ ...uses, refill })}
          />
        </div>
      </BoxRow>
      <Checkbox
        label="Plus my proficiency bonus"
        checked={!!max.addsProficiency}
        onChange={(isOn) => setMax({ addsProficiency: isOn || undefined })}
      />
      <Checkbox
        label="Plus an ability's modifier"
        checked={!!max.addsModifier}
        onChange={(isOn) => setMax({ addsModifier: isOn || undefined })}
      />
    </div>
  );
}
