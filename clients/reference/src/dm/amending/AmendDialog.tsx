import { useState, type ReactNode } from "react";

import type { Amendable, PastChange } from "../../../connection";
import { CHIP } from "../../controls/forms/chip";
import { Dialog } from "../../controls/page/Dialog";
import { Rejection } from "../../controls/rejections/Rejection";
import { AmendForm } from "./AmendForm";
import { ChangeAmount } from "./ChangeAmount";
import { Moment } from "./Moment";
import { useFrame } from "./useFrame";

interface AmendDialogProps {
  amendable: Amendable;
  onClose: () => void;
}

function keyOf({ kind, combatantId }: Amendable | PastChange): string {
  return `${kind} ${combatantId}`;
}

export function AmendDialog({ amendable, onClose }: AmendDialogProps): ReactNode {
  const { position } = amendable;
  const { value, failure } = useFrame(position, "dm");
  // A lost connection leaves what was typed as it was.
  const [frame, setFrame] = useState(value);
  if (value && value !== frame) setFrame(value);
  const [chosenKey, choose] = useState(keyOf(amendable));
  const changes = frame?.changes ?? [];
  const chosen = changes.find((change) => keyOf(change) === chosenKey) ?? changes[0];

  return (
    <Dialog title={`Amend ${(chosen ?? amendable).kind}`} wide onClose={onClose}>
      <div className="space-y-4">
        {frame ? <Moment frame={frame} /> : <Rejection message={failure} />}
        <div
          role="group"
          aria-label="Whose"
          className="flex max-h-28 flex-wrap gap-1.5 overflow-y-auto"
        >
          {changes.map((change) => (
            <button
              key={keyOf(change)}
              type="button"
              aria-pressed={change === chosen}
              className={`${CHIP} relative max-w-72! -outline-offset-2! aria-pressed:bg-accent-soft
                aria-pressed:inset-ring aria-pressed:inset-ring-accent/60`}
              onClick={() => choose(keyOf(change))}
            >
              <span className="mr-1 truncate">{change.name}</span> <ChangeAmount change={change} />
            </button>
          ))}
        </div>
        {chosen && <AmendForm key={keyOf(chosen)} {...{ position, onClose }} change={chosen} />}
      </div>
    </Dialog>
  );
}
