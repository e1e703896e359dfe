import { createContext, useContext } from "react";

import type { ActionView } from "../../../connection";
import type { Castable } from "../../controls/spells/casting";
import type { Aim } from "./aim";

/** Choosing an action, and then whom it is aimed at. */
export interface Aiming {
  aim?: Aim;
  /** The likeliest targets, whose places here are their keys. */
  keyedIds: string[];
  /** One that is aimed at nobody is used at once. */
  choose(actorId: string, action: ActionView, preset?: Partial<Aim>): void;
  /** So is a spell on its caster, about which there is nothing to choose. */
  chooseSpell(actorId: string, spell: Castable): void;
  aimLeftOvers(actionId: string): void;
  change(changed: Partial<Aim>): void;
  /** The last target that the action can take also sends it. */
  pick(targetId: string): void;
  /** By default, at those picked so far. */
  send(targetIds?: string[]): void;
  cancel(): void;
  rejection?: string;
  dismiss(): void;
}

export const AimingContext = createContext<Aiming | undefined>(undefined);

export function useAiming(): Aiming {
  const aiming = useContext(AimingContext);
  if (!aiming) throw new Error("This component belongs inside an AimingProvider.");
  return aiming;
}
