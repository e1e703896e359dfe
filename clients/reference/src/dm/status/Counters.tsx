import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { Uses } from "../../controls/combatant/Uses";
import { Checkbox } from "../../controls/forms/Checkbox";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";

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
      {secrets?.counters.map((counter) => (
        <Uses
          key={counter.name}
          counter={counter}
          change={(by) => send({ type: "ChangeUses", combatantId, counter: counter.name, by })}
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
