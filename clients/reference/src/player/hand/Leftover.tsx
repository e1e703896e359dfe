import type { ReactNode } from "react";

import type { ProgressView } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { spellsOf } from "../../controls/spells/casting";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { d20sFor } from "./aim";
import { Aiming } from "./Aiming";
import { useRepertoire } from "./useRepertoire";

interface LeftoverProps {
  actionId: string;
  progress: ProgressView;
}

/** The attacks that were left when their target fell, with the next targets already on offer. */
export function Leftover({ actionId, progress }: LeftoverProps): ReactNode {
  const { send, rejection } = useCommand();
  const repertoire = useRepertoire(progress.actorId);
  const spellAttacks = useView((view) => spellsOf(view, progress.actorId)).map(
    ({ name, uses }) => ({ name, toHit: uses[0]?.toHit }),
  );
  const attacks = progress.parts
    .filter(({ targetId, isApplied }) => !targetId && !isApplied)
    .map(({ feature }) => feature);
  return (
    <section
      aria-label="Attacks left over"
      className="max-h-[55dvh] animate-appear space-y-1.5 overflow-y-auto rounded-2xl border-2
        border-accent bg-surface p-3 shadow-xl"
    >
      <div className="flex items-center gap-2">
        <h2 className="min-w-0 flex-1 font-semibold wrap-anywhere">
          Left over: {attacks.join(", ")}
        </h2>
        <Button onClick={() => void send({ type: "AimAgain", actionId, targetIds: [] })}>
          Give up
        </Button>
      </div>
      <Rejection message={rejection} />
      <Aiming
        key={attacks.length}
        actorId={progress.actorId}
        likely="foes"
        mostTargets={1}
        attacks={attacks}
        diceFor={() => d20sFor(attacks, [...repertoire, ...spellAttacks])}
        commandFor={(targetIds, { rolls }) => ({ type: "AimAgain", actionId, targetIds, rolls })}
      />
    </section>
  );
}
