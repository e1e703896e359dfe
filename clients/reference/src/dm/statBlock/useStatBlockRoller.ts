import { useState, type MouseEvent } from "react";

import type { Ability, ActionView, Creature, Feature, RollMode } from "../../../connection";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";
import { useAiming } from "../actions/aiming";
import { actionsOf, makesAttacks } from "../actions/repertoire";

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
  combatantId: string;
  options: RollOptions;
  setOptions(options: RollOptions): void;
  test(roll: D20Roll, press: MouseEvent): void;
  /** Aims it. In public it is only rolled, for all to see, and its damage waits for a target. */
  attack(feature: Feature, press: MouseEvent): void;
  damage(feature: Feature): void;
  canUse(feature: Feature): boolean;
  use(feature: Feature, press: MouseEvent): void;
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
  const actions = useView((view) => actionsOf(view, combatantId));
  const { choose } = useAiming();
  const { face, isOpen } = options;
  const roller = { combatantId, secret: isOpen ? false : undefined };
  const resetOptions = (): void => setOptions((now) => ({ ...now, ...USUAL }));

  const actionFor = (feature: Feature): ActionView | undefined =>
    actions.find(({ name, kind }) => name === feature.name && kind === feature.kind);

  /** Left at normal, it is for the server to work out from the effects. */
  function modeFor({ shiftKey, altKey }: MouseEvent): RollMode | undefined {
    const mode = shiftKey ? "advantage" : altKey ? "disadvantage" : options.mode;
    return mode === "normal" ? undefined : mode;
  }

  function takeAction(feature: Feature, press: MouseEvent): void {
    const action = actionFor(feature);
    if (!action) return void send({ type: "UseFeature", combatantId, feature: feature.name });
    choose(combatantId, action, { mode: modeFor(press), d20s: makesAttacks(action) ? face : "" });
    resetOptions();
  }

  /** Resolves to whether it was a critical hit, or to nothing if it wasn't rolled. */
  async function rollD20(what: D20Roll, press: MouseEvent): Promise<boolean | undefined> {
    const roll = parseWholeNumber(face);
    if (roll === undefined && face.trim()) return void refuse(notAWholeNumber("The d20", face));
    const result = await ask({ ...what, ...roller, mode: modeFor(press), roll }, "The d20");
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
    combatantId,
    options,
    setOptions,
    test: rollD20,
    async attack(feature, press) {
      if (!isOpen) return takeAction(feature, press);
      const isCritical = await rollD20({ type: "RollAttack", attack: feature.name }, press);
      if (isCritical !== undefined && feature.damage.length) await rollDamage(feature, isCritical);
    },
    damage: rollDamage,
    canUse: (feature) => actionFor(feature) !== undefined,
    use: takeAction,
    rejection,
    dismiss,
  };
}
