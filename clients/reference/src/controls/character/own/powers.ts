import type { Power, SpellForm, SpellStep } from "../../../../connection";

/** The shapes of a power that the form can show. */
export const DEED_WORDS = {
  attack: "An attack",
  save: "Damage, with a save",
  damage: "Damage that can't miss",
  healing: "Healing",
  temp_hp: "Temporary HP",
  effect: "An effect",
};

export type Deed = keyof typeof DEED_WORDS;

const AT_ONE = { aim: "targets", count: { dice: "1" } } as const;
const DAMAGE = [{ dice: "1d6" }];

export function blankForm(deed: Deed): SpellForm {
  const forms: Record<Deed, SpellForm> = {
    attack: { ...AT_ONE, steps: [{ attack: "melee", damage: DAMAGE }] },
    save: {
      aim: "area",
      steps: [{ save: { ability: "DEX", halfOnSuccess: true }, damage: DAMAGE }],
    },
    damage: { ...AT_ONE, steps: [{ damage: DAMAGE }] },
    healing: { ...AT_ONE, steps: [{ boon: { kind: "healing", amount: { dice: "1d6" } } }] },
    temp_hp: { aim: "self", steps: [{ boon: { kind: "temp_hp", amount: { dice: "1d6" } } }] },
    effect: {
      aim: "self",
      steps: [{ riders: [{ effect: { rules: { modifiers: [{ kind: "ac", amount: "1" }] } } }] }],
    },
  };
  return forms[deed];
}

export function blankPower(name: string, deed: Deed): Power {
  const kind = deed === "effect" ? "bonus_action" : "action";
  return { rules: { name, level: 0, kind, forms: [blankForm(deed)] } };
}

export function deedOf({ attack, save, damage, boon, riders }: SpellStep): Deed | undefined {
  if (attack) return "attack";
  if (damage?.length) return save ? "save" : "damage";
  if (boon) return boon.kind === "healing" || boon.kind === "temp_hp" ? boon.kind : undefined;
  return riders?.[0]?.effect ? "effect" : undefined;
}

/** A power that has its trait's name follows that name. */
export function renamed(power: Power, from: string, to: string): Power {
  return power.rules.name === from ? { ...power, rules: { ...power.rules, name: to } } : power;
}
