import { ListRestart } from "lucide-react";
import type { ReactNode } from "react";

import type { View } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { useIsSomeonePassedOver } from "./useIsSomeonePassedOver";

const NAMED_AT_MOST = 5;

function missingWords({ round, order, combatants }: View): string {
  if (round !== 1) return "";
  const names = order
    .filter((id) => combatants[id]!.initiative === undefined)
    .map((id) => combatants[id]!.name);
  const others = names.length - NAMED_AT_MOST;
  return names.slice(0, NAMED_AT_MOST).join(", ") + (others > 0 ? ` and ${others} more` : "");
}

/** In round 1: who has no initiative yet, and a way to give those who then roll high their turn. */
export function LateInitiative(): ReactNode {
  const missing = useView(missingWords);
  const isPassedOver = useIsSomeonePassedOver();
  const { send, rejection, dismiss } = useCommand();
  if (!missing && !isPassedOver) return null;

  return (
    <section aria-label="Late initiative" className="border-t py-1.5 pr-1.5 pl-3 text-sm">
      <div className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-1">
        <p aria-live="polite" className="min-w-0 flex-1 basis-48 wrap-anywhere text-muted">
          {missing ? `No initiative yet: ${missing}.` : "Someone now ranks above the first turn."}
        </p>
        {isPassedOver && (
          <Button
            size="small"
            icon={ListRestart}
            className="pointer-coarse:min-h-10"
            onClick={() => send({ type: "RestartRound", round: 1 })}
          >
            Begin round 1 from the top
          </Button>
        )}
      </div>
      <Rejection message={rejection} onDismiss={dismiss} className="mt-1" />
    </section>
  );
}
