import type { ReactNode } from "react";

import { signed, withMinus } from "../../controls/forms/wholeNumber";
import { D20 } from "../dice/D20";
import type { CellProps } from "./cell";
import { InlineNumber } from "./InlineNumber";

export function InitiativeCell(props: CellProps & { isActive: boolean }): ReactNode {
  const { combatantId, combatant, sender, isActive } = props;
  const { name, initiative, initiativeModifier } = combatant;
  const roll =
    initiative === undefined && initiativeModifier !== undefined
      ? {
          label: `Roll initiative for ${name} (${signed(initiativeModifier)})`,
          run: () => void sender.send({ type: "RollInitiative", combatantId, ifMissing: true }),
        }
      : undefined;
  const text = initiative === undefined ? "--" : withMinus(initiative);

  return (
    <InlineNumber
      field="Initiative"
      owner={name}
      value={initiative}
      action={roll}
      mayBeNegative
      shortcutName="initiative"
      boxClass="h-9 w-9 sm:w-11"
      className={`justify-center font-semibold ${text.length > 3 ? "text-xs" : "text-lg"}
        ${isActive ? "bg-accent text-on-accent" : "hover:bg-line"}`}
      toCommand={(value) => ({ type: "SetInitiative", combatantId, value })}
      sender={sender}
    >
      {roll ? <D20 className={`size-7 ${isActive ? "" : "text-accent"}`} /> : text}
    </InlineNumber>
  );
}
