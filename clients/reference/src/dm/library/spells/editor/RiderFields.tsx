import type { ReactNode } from "react";

import type { Cure, Rider } from "../../../../../connection";
import { CONDITION_WORDS } from "../../../forms/conditionWords";
import { ToggleList } from "../../../forms/ToggleList";
import { InflictionFields } from "./InflictionFields";
import { Flags, Kept, Part, Section, type Editing } from "./SpellParts";

const CURE_FLAGS = {
  onlyOne: "Only the first that it has",
  stabilizes: "Stabilizes",
  revives: "Revives",
  restoresAllHp: "Restores all HP",
};

interface RiderFieldsProps extends Editing<Rider> {
  place: number;
  followsASave: boolean;
  stepCount: number;
  mayChangeShape: boolean;
  onRemove: () => void;
}

/** What befalls a target besides the step's damage. */
export function RiderFields(props: RiderFieldsProps): ReactNode {
  const { value, onChange, place, followsASave, stepCount, mayChangeShape, onRemove } = props;
  const { effect, cure, onSuccess } = value;
  const kind = effect ? "An effect" : cure ? "A cure" : "Another result";
  return (
    <Section title={`Result ${place + 1}: ${kind}`} onRemove={onRemove}>
      <Part path={`riders[${place}]`} value={value} onChange={onChange}>
        <Flags
          value={value}
          onChange={onChange}
          words={{ onSuccess: (followsASave || !!onSuccess) && "It follows a successful save" }}
        />
        {effect && (
          <InflictionFields
            value={effect}
            stepCount={stepCount}
            mayChangeShape={mayChangeShape}
            onChange={(next) => onChange({ ...value, effect: next })}
          />
        )}
        {cure && (
          <CureFields value={cure} onChange={(next) => onChange({ ...value, cure: next })} />
        )}
        <Kept value={value} onChange={onChange} shown={["effect", "cure", "onSuccess"]} />
      </Part>
    </Section>
  );
}

function CureFields({ value, onChange }: Editing<Cure>): ReactNode {
  const shown = ["conditions", ...Object.keys(CURE_FLAGS)] as (keyof Cure)[];
  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5 text-sm">
        Ends
        <ToggleList
          label="Add a condition that it ends"
          none="No condition"
          words={CONDITION_WORDS}
          chosen={value.conditions ?? []}
          onChange={(conditions) => onChange({ ...value, conditions })}
        />
      </div>
      <Flags value={value} onChange={onChange} words={CURE_FLAGS} />
      <Kept value={value} onChange={onChange} shown={shown} />
    </>
  );
}
