import type { ReactNode } from "react";

import type { CellProps } from "./cell";
import { InlineNumber } from "./InlineNumber";

const OUTLINE = "M15 1.5Q9 5 2 5.5V16q0 11 13 16.5Q28 27 28 16V5.5Q21 5 15 1.5Z";

export function ArmorClassShield({ combatantId, combatant, sender }: CellProps): ReactNode {
  const { name, ac, baseAc = ac } = combatant;
  return (
    <InlineNumber
      field="Armor class"
      owner={name}
      value={baseAc}
      shortcutName="armorClass"
      boxClass="h-10 w-9 sm:w-11"
      className="group/shield relative justify-center"
      toCommand={(value) => ({ type: "SetAc", combatantId, value })}
      sender={sender}
    >
      <svg
        aria-hidden
        viewBox="0 0 30 34"
        fill="none"
        strokeWidth="1.5"
        strokeLinejoin="round"
        strokeDasharray={ac === undefined ? "2.5 3" : undefined}
        className="absolute h-8.5 stroke-line-strong group-hover/shield:stroke-ink"
      >
        <path d={OUTLINE} />
      </svg>
      <span
        title={baseAc === ac ? undefined : `${baseAc} without its effects`}
        className={`-mt-px font-semibold ${baseAc === ac ? "" : "text-temporary underline"}
          ${`${ac}`.length > 2 ? "text-[0.625rem]" : "text-sm"}`}
      >
        {ac}
      </span>
    </InlineNumber>
  );
}
