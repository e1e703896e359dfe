import { useState, type ReactNode } from "react";

import type { SpellView } from "../../../connection";
import { Rejection } from "../../controls/rejections/Rejection";
import { castCommand, isPowerAtHand, spellsOf, usualCasting } from "../../controls/spells/casting";
import { meansOf, priceWithin } from "../../controls/spells/prices";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import type { HeldCombatant } from "../heldCombatant";
import { inForce } from "./inForce";
import { isOneTap } from "./isOneTap";
import { PowerCard } from "./PowerCard";
import { PowerDialog } from "./PowerDialog";

/** Class features that act, as cards for the grid of actions. */
export function Powers(held: HeldCombatant): ReactNode {
  const { id } = held;
  const view = useView((whole) => whole);
  const { send, rejection, dismiss } = useCommand();
  const [chosenName, setChosenName] = useState<string>();
  const powers = spellsOf(view, id).filter(isPowerAtHand);
  const chosen = powers.find(({ name }) => name === chosenName);
  // Or its dialog would open again by itself when the power next appears.
  if (chosenName && !chosen) setChosenName(undefined);

  function press(power: SpellView): void {
    dismiss();
    const means = meansOf(view, id);
    const isReady = priceWithin(power, means) && !inForce(held, power) && isOneTap(power);
    if (isReady) void send(castCommand(id, power, usualCasting(power, means), []));
    else setChosenName(power.name);
  }

  return (
    <>
      {powers.map((power) => (
        <PowerCard
          key={power.name}
          userId={id}
          power={power}
          isActive={!!inForce(held, power)}
          onPress={() => press(power)}
        />
      ))}
      <Rejection message={rejection} onDismiss={dismiss} className="col-span-2" />
      {chosen && <PowerDialog {...held} power={chosen} onClose={() => setChosenName(undefined)} />}
    </>
  );
}
