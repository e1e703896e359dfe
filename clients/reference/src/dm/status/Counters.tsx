import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { Checkbox } from "../../controls/forms/Checkbox";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { Tally } from "../forms/Tally";

export interface StatusProps {
  combatantId: string;
  combatant: CombatantView;
}

interface CountersProps extends StatusProps {
  offersLair: boolean;
}

/** The uses that a combatant has left, which the DM can set at will. */
export function Counters({ combatantId, combatant, offersLair }: CountersProps): ReactNode {
  const { reactionUsed = false, secrets } = combatant;
  const { send, rejection, dismiss } = useCommand();
  return (
    <div role="group" aria-label="Uses left" className="rounded-lg bg-page py-1 pr-1 pl-3">
      {secrets?.counters.map(({ name, left, max }) => (
        <Tally
          key={name}
          label={name}
          value={left}
          max={max}
          onChange={(value) => send({ type: "SetUses", combatantId, counter: name, left: value })}
        />
      ))}
      <div className="flex flex-wrap gap-x-5">
        <Checkbox
          label="Reaction used"
          checked={reactionUsed}
          onChange={(used) => send({ type: "SetReaction", combatantId, used })}
        />
        {offersLair && (
          <Checkbox
            label="In its lair"
            checked={secrets?.inLair ?? false}
            onChange={(active) => send({ type: "SetLair", combatantId, active })}
          />
        )}
      </div>
      <Rejection message={rejection} onDismiss={dismiss} className="mr-2 mb-2" />
    </div>
  );
}
