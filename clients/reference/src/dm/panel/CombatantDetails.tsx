import type { ReactNode } from "react";

import type { CombatantView, Command } from "../../../connection";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { DraftField } from "../forms/DraftField";
import { SelectField } from "../forms/SelectField";
import { SeatSelect } from "../share/SeatSelect";
import { SIDE_WORDS } from "../sides";
import { CombatantSecrets } from "./CombatantSecrets";
import { NotesField } from "./NotesField";

interface CombatantDetailsProps {
  combatantId: string;
  combatant: CombatantView;
}

export function CombatantDetails({ combatantId, combatant }: CombatantDetailsProps): ReactNode {
  const { name, initiative, currentHp, tempHp, secrets } = combatant;
  const hasNoHp = currentHp === undefined;

  return (
    <div className="space-y-5">
      <div className="grid grid-cols-2 gap-3">
        <DraftField
          label="Name"
          value={name}
          toCommand={(text) =>
            text.trim() === ""
              ? "A combatant needs a name."
              : { type: "RenameCombatant", combatantId, name: text.trim() }
          }
        />
        <SeatSelect label="Played by" combatantId={combatantId} />
        {!combatant.isLair && <SideSelect combatantId={combatantId} combatant={combatant} />}
      </div>
      <div className="grid grid-cols-3 gap-3">
        <NumberField
          label="Initiative"
          value={initiative}
          mayBeNegative
          toCommand={(value) => ({ type: "SetInitiative", combatantId, value })}
        />
        <NumberField
          label="Current HP"
          value={currentHp}
          disabled={hasNoHp}
          toCommand={(value) =>
            value === null
              ? "Current HP needs a number."
              : { type: "SetCurrentHp", combatantId, value }
          }
        />
        <NumberField
          label="Temp HP"
          value={tempHp}
          disabled={hasNoHp}
          toCommand={(value) => ({ type: "SetTempHp", combatantId, value: value ?? 0 })}
        />
      </div>
      <NotesField combatantId={combatantId} notes={secrets?.notes ?? ""} />
      <CombatantSecrets combatantId={combatantId} combatant={combatant} />
    </div>
  );
}

function SideSelect({ combatantId, combatant }: CombatantDetailsProps): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  return (
    <>
      <SelectField
        label="Side"
        value={combatant.side}
        options={SIDE_WORDS}
        onChange={(side) => send({ type: "SetSide", combatantId, side })}
      />
      <Rejection message={rejection} onDismiss={dismiss} className="col-span-full" />
    </>
  );
}

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  disabled?: boolean;
  /** Brings up a full keyboard, since an iPhone's number pad has no minus. */
  mayBeNegative?: boolean;
  /** An emptied field gives null. */
  toCommand: (value: number | null) => Command | string;
}

function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, disabled, mayBeNegative, toCommand } = props;
  return (
    <DraftField
      label={label}
      kind={mayBeNegative ? "line" : "number"}
      value={`${value ?? ""}`}
      disabled={disabled}
      toCommand={(text) => {
        const typed = text.trim() === "" ? null : parseWholeNumber(text);
        return typed === undefined ? notAWholeNumber(label, text) : toCommand(typed);
      }}
    />
  );
}
