import { useState, type ReactNode } from "react";

import type { View } from "../../../connection";
import { inWords } from "../../controls/rejections/inWords";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useConnection, useView } from "../../controls/table/useTable";
import { hasChoices, spellAim } from "../spells/spellAim";
import {
  aimOf,
  commandOf,
  leftOverAim,
  likelyTargets,
  mostTargets,
  withTarget,
  type Aim,
} from "./aim";
import { AimingContext, type Aiming } from "./aiming";

const DIGIT_KEYS = 9;

/** A boss's aim outlasts a player's turn, which may end while the DM is still choosing. */
function isPast({ actorId, turnOf, leftOverOf }: Aim, view: View): boolean {
  if (leftOverOf) return view.actionsInProgress[leftOverOf]?.stage !== "aiming";
  return !(actorId in view.combatants) || (turnOf === actorId && view.activeId !== actorId);
}

function labelOf(field: string): string | undefined {
  if (field.startsWith("rolls")) return field === "rolls" ? "The d20 box" : "Each d20";
  if (field.startsWith("damage")) return "The damage";
  if (field === "amount") return "The amount";
  if (field === "creatureId") return "The creature";
  return field.startsWith("targetIds") ? "The choice of targets" : undefined;
}

export function AimingProvider({ children }: { children: ReactNode }): ReactNode {
  const connection = useConnection();
  const [aim, setAim] = useState<Aim>();
  const [keyedIds, setKeyedIds] = useState<string[]>([]);
  const { ask, refuse, busy, rejection, dismiss } = useRefusableCommand();
  const now = (): View => connection.state.view!;
  const isOver = useView((view) => aim !== undefined && isPast(aim, view));
  if (isOver && aim) setAim(undefined);

  function begin(next: Aim | undefined): void {
    dismiss();
    setAim(next);
    setKeyedIds(next ? likelyTargets(next, now()).slice(0, DIGIT_KEYS) : []);
  }

  async function send(ready: Aim): Promise<void> {
    if (busy) return;
    try {
      const result = await ask(commandOf(ready, now()), labelOf);
      if (result) begin(leftOverAim(now(), result.actionId ?? ""));
    } catch (reason) {
      refuse(inWords(reason));
    }
  }

  const aiming: Aiming = {
    aim: isOver ? undefined : aim,
    keyedIds,
    choose(actorId, action, preset) {
      if (busy) return;
      const chosen = { ...aimOf(now(), actorId, action), ...preset };
      // Someone who is held may be about to roll a real die to get free.
      const isHeld = now().combatants[actorId]?.effects.some(({ escapeDc }) => escapeDc);
      const needsAsking = action.options.length > 0 || (action.isStandard && isHeld);
      if (action.aim === "nobody" && !needsAsking) void send(chosen);
      else begin(chosen);
    },
    chooseSpell(actorId, spell) {
      if (busy) return;
      const chosen = spellAim(now(), actorId, spell);
      if (chosen.action.aim === "nobody" && !hasChoices(spell)) void send(chosen);
      else begin(chosen);
    },
    aimLeftOvers: (actionId) => begin(leftOverAim(now(), actionId)),
    change: (changed) => setAim((current) => current && { ...current, ...changed }),
    pick(targetId) {
      if (!aim || busy) return;
      const next = withTarget(aim, targetId);
      setAim(next);
      if (next.targetIds.length >= mostTargets(next)) void send(next);
    },
    send: (targetIds) => void (aim && send({ ...aim, targetIds: targetIds ?? aim.targetIds })),
    cancel: () => begin(undefined),
    rejection,
    dismiss,
  };
  return <AimingContext value={aiming}>{children}</AimingContext>;
}
