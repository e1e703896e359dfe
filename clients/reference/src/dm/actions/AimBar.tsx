import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";

import type { SpellAim, View } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { useView } from "../../controls/table/useTable";
import { KeyHint } from "../keyboard/KeyHint";
import {
  attacksOf,
  isReady,
  isVolley,
  likelyTargets,
  mostTargets,
  NO_ATTACK,
  takesRepeats,
  type Aim,
} from "./aim";
import { AimChoices } from "./AimChoices";
import { useAiming } from "./aiming";
import { useAimKeys } from "./useAimKeys";

function spellAimWords(aim: SpellAim, most: number, present: number): string {
  if (aim === "projectiles") return `Click one target for all ${most}, or one for each.`;
  if (most < present) return `Click up to ${most} targets.`;
  return aim === "area" ? "Click each who is in the area." : "Click each target.";
}

/** What sending it now would do, or else what to do next. */
function planWords(aim: Aim, { combatants, order }: View): string {
  if (aim.action.aim === "nobody") return "";
  const names = aim.targetIds.map((id) => combatants[id]?.name ?? "someone who left");
  if (isVolley(aim)) {
    return names.length ? `dealt out among ${names.join(", ")}` : "Click each target.";
  }
  const attacks = attacksOf(aim).filter((attack) => attack !== NO_ATTACK);
  if (names.length === 0) {
    if (aim.leftOverOf) return `Left over: ${attacks.join(", ")}. Click a new target.`;
    if (mostTargets(aim) === 1) return "Click the target.";
    if (aim.cast) return spellAimWords(aim.cast.use.aim, mostTargets(aim), order.length);
    return attacks.length ? "Click one target for all, or one for each." : "Click each target.";
  }
  if (aim.cast?.use.aim === "projectiles" && names.length < mostTargets(aim)) {
    return `at ${names.join(", ")}, who takes the rest of the ${mostTargets(aim)}`;
  }
  if (attacks.length === 0) return `at ${names.join(", ")}`;
  return attacks.map((attack, at) => `${attack} at ${names[at] ?? names.at(-1)}`).join(", ");
}

/** Stands in for the actions while one of them is being aimed. */
export function AimBar({ aim }: { aim: Aim }): ReactNode {
  const view = useView((whole) => whole);
  const { send, cancel } = useAiming();
  const { action, attackerIds } = aim;
  const actor = view.combatants[attackerIds[0]!];
  const likely = likelyTargets(aim, view);
  const areFoes = view.combatants[likely[0] ?? ""]?.side === "foe";
  const reachesAll = isVolley(aim) || !takesRepeats(aim);
  useAimKeys(isReady(aim));

  return (
    <div role="group" aria-label="Aiming" className="space-y-1.5">
      {!aim.leftOverOf && <AimChoices aim={aim} />}
      <div className="flex flex-wrap items-center justify-end gap-1.5">
        <Crosshair aria-hidden className="size-4 shrink-0 text-danger" />
        <p role="status" className="line-clamp-2 min-w-0 flex-1 basis-48 text-sm">
          <span className="font-semibold">
            {isVolley(aim) ? `${attackerIds.length} attackers` : actor?.name} · {action.name}
          </span>{" "}
          <span className="text-muted">{planWords(aim, view)}</span>
        </p>
        {aim.leftOverOf && <AimChoices aim={aim} />}
        {reachesAll && likely.length > 1 && likely.length <= mostTargets(aim) && (
          <Button size="small" onClick={() => send(likely)}>
            {areFoes ? "At every foe" : "At the whole party"}
          </Button>
        )}
        <Button size="small" variant="ghost" data-cancels onClick={cancel}>
          Cancel <KeyHint keys="Esc" />
        </Button>
        <Button size="small" variant="primary" disabled={!isReady(aim)} onClick={() => send()}>
          Go <KeyHint keys="Enter" />
        </Button>
      </div>
    </div>
  );
}
