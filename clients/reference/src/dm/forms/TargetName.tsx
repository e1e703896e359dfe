import { EyeClosed, Skull } from "lucide-react";
import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";

/** The look of a button that stands for a combatant. */
export const CHIP = `inline-flex min-h-8 max-w-56 items-center gap-1.5 rounded-md bg-line/70 px-2
  text-sm hover:brightness-125 pointer-coarse:min-h-10`;

export function TargetName({ combatant }: { combatant: CombatantView }): ReactNode {
  const { name, hidden, hpStatus } = combatant;
  return (
    <>
      <span className="truncate">{name}</span>
      {hidden && <EyeClosed role="img" aria-label="hidden" className="size-3.5 shrink-0" />}
      {hpStatus === "unconscious" && (
        <Skull role="img" aria-label="down" className="size-3.5 shrink-0 text-danger" />
      )}
    </>
  );
}
