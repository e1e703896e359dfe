import { useState, type ReactNode } from "react";

import type { Command, SpellView } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Dialog } from "../../controls/page/Dialog";
import { Rejection } from "../../controls/rejections/Rejection";
import { castableAgain } from "../../controls/spells/casting";
import { meansOf, priceWithin } from "../../controls/spells/prices";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import type { HeldCombatant } from "../heldCombatant";
import { CastForm } from "../spells/CastForm";
import { inForce } from "./inForce";
import { isOneTap } from "./isOneTap";

interface PowerDialogProps extends HeldCombatant {
  power: SpellView;
  onClose: () => void;
}

/** A power to read and use, or one in force to change or end. */
export function PowerDialog({ power, onClose, ...held }: PowerDialogProps): ReactNode {
  const { send, rejection } = useCommand();
  const isPayable = useView((view) => !!priceWithin(power, meansOf(view, held.id)));
  // Using it changes both a moment before the dialog closes.
  const [wasPayable] = useState(isPayable);
  const [active] = useState(() => inForce(held, power));
  const again = active?.lasting && castableAgain(active.lasting, power);
  // Using it anew, with nothing to choose, would only spend it.
  const isUsable = !!again || ((isPayable || wasPayable) && !(active && isOneTap(power)));

  async function end(command: Command): Promise<void> {
    if (await send(command)) onClose();
  }

  return (
    <Dialog title={power.name} onClose={onClose}>
      <div className="space-y-2">
        {power.text && <p className="text-sm wrap-anywhere text-muted">{power.text}</p>}
        {isUsable && <CastForm {...held} spell={again ?? power} onClose={onClose} />}
        {!isUsable && !active && (
          <p className="font-medium text-bloodied">You have nothing left to use it with.</p>
        )}
        {active && (
          <Button size="large" className="w-full" onClick={() => void end(active.end)}>
            End {power.name}
          </Button>
        )}
        <Rejection message={rejection} />
      </div>
    </Dialog>
  );
}
