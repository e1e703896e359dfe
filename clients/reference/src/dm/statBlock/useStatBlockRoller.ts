import { useState, type MouseEvent } from "react";

import type { Ability, Creature, Feature, RollMode } from "../../../connection";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useOpenFightDialog } from "../fightDialogs";

/** How the next roll is made. */
export interface RollOptions {
  mode: RollMode;
  /** A d20 rolled at the table. */
  face: string;
  critical: boolean;
  isOpen: boolean;
}

const USUAL = { mode: "normal", face: "", critical: false } as const;

type D20Roll =
  | { type: "RollSave" | "RollCheck"; ability: Ability }
  | { type: "RollCheck"; skill: string }
  | { type: "RollAttack"; attack: string };

/** What the figures of one combatant's stat block do when pressed. */
export interface Roller {
  options: RollOptions;
  setOptions(options: RollOptions): void;
  test(roll: D20Roll, press: MouseEvent): void;
  /** Rolls to hit and then the damage, which so is ready for a target. */
  attack(feature: Feature, press: MouseEvent): void;
  damage(feature: Feature): void;
  callForSaves(feature: Feature): void;
  spend(feature: Feature): void;
  rejection?: string;
  dismiss(): void;
}

export interface RollingProps {
  creature: Creature;
  /** Absent for a creature that isn't in the fight. */
  roller?: Roller;
}

export function useStatBlockRoller(combatantId: string): Roller {
  const [options, setOptions] = useState<RollOptions>({ ...USUAL, isOpen: false });
  const { send, ask, refuse, rejection, dismiss } = useRefusableCommand();
  const openDialog = useOpenFightDialog();
  const { face, isOpen } = options;
  const roller = { combatantId, secret: isOpen ? false : undefined };
  const resetOptions = (): void => setOptions((now) => ({ ...now, ...USUAL }));

  /** Resolves to whether it was a critical hit, or to nothing if it wasn't rolled. */
  async function rollD20(what: D20Roll, press: MouseEvent): Promise<boolean | undefined> {
    const roll = parseWholeNumber(face);
    if (roll === undefined && face.trim()) return void refuse(notAWholeNumber("The d20", face));
    const mode = press.shiftKey ? "advantage" : press.altKey ? "disadvantage" : options.mode;
    const result = await ask({ ...what, ...roller, mode, roll }, "The d20");
    if (!result) return undefined;
    resetOptions();
    return result.critical ?? false;
  }

  async function rollDamage(feature: Feature, isCritical = false): Promise<void> {
    const attack = feature.name;
    // With an attack or a save it is for the server to say, which spends a breath's recharge.
    const spends = feature.attack || feature.save ? undefined : true;
    const critical = isCritical || options.critical;
    if (await send({ type: "RollDamage", ...roller, attack, critical, spends })) resetOptions();
  }

  return {
    options,
    setOptions,
    test: rollD20,
    async attack(feature, press) {
      const isCritical = await rollD20({ type: "RollAttack", attack: feature.name }, press);
      if (isCritical !== undefined && feature.damage.length) await rollDamage(feature, isCritical);
    },
    damage: rollDamage,
    callForSaves: (feature) => openDialog({ kind: "save", sourceId: combatantId, feature }),
    spend: ({ name }) => send({ type: "UseFeature", combatantId, feature: name }),
    rejection,
    dismiss,
  };
}
