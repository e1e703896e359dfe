import type {
  Ability,
  DamageType,
  EffectRules,
  Harm,
  Modifier,
  ModifierKind,
  Moment,
  Trigger,
} from "../../../connection";
import { requireWholeNumber } from "../../controls/forms/wholeNumber";

type ModifierField = "tests" | "amount" | "damageTypes" | "abilities";

/** What each kind is called, and which fields of the protocol it reads. */
export const MODIFIER_KINDS: Record<ModifierKind, [string, ...ModifierField[]]> = {
  bonus: ["Bonus or penalty", "amount", "tests", "abilities"],
  advantage: ["Advantage", "tests", "abilities"],
  disadvantage: ["Disadvantage", "tests", "abilities"],
  ac: ["Armor class", "amount"],
  damage: ["Extra damage on its hits", "amount", "damageTypes"],
  resistance: ["Resistance", "damageTypes"],
  immunity: ["Immunity", "damageTypes"],
  vulnerability: ["Vulnerability", "damageTypes"],
  absorption: ["Healed by damage", "damageTypes"],
  fails: ["Fails by itself", "tests", "abilities"],
  critical: ["Hits are critical", "tests"],
  ban: ["Forbidden", "tests"],
  evasion: ["Evasion", "abilities"],
  fortitude: ["Saves to stay at 1 HP", "amount"],
  half_max_hp: ["Half its maximum HP"],
  no_healing: ["No healing"],
  no_reactions: ["No reactions"],
  no_actions: ["No actions"],
  incapacitated: ["Incapacitated"],
};

export interface TriggerDraft {
  on: Moment;
  does: "damage" | "healing" | "tempHp";
  dice: string;
  damageType?: DamageType;
  /** Further damage of a saved effect, which the form has no box for. */
  moreDamage?: Harm[];
  saveAbility: Ability | "";
  dc: string;
  halfOnSuccess: boolean;
}

export interface RulesDraft {
  modifiers: Modifier[];
  triggers: TriggerDraft[];
  /** The parts of a saved effect that the form doesn't show, and keeps. */
  rest?: EffectRules;
}

export const NO_RULES: RulesDraft = { modifiers: [], triggers: [] };

export const NEW_TRIGGER: TriggerDraft = {
  on: "turn_start",
  does: "damage",
  dice: "",
  saveAbility: "",
  dc: "",
  halfOnSuccess: true,
};

export function hasField(kind: ModifierKind, field: ModifierField): boolean {
  return MODIFIER_KINDS[kind].includes(field, 1);
}

function draftsOfTrigger({ on, damage = [], save, healing, tempHp }: Trigger): TriggerDraft[] {
  const [first, ...moreDamage] = damage;
  const drafts: TriggerDraft[] = [];
  if (first) {
    drafts.push({
      on,
      does: "damage",
      dice: first.dice,
      damageType: first.type,
      moreDamage,
      saveAbility: save?.ability ?? "",
      dc: `${save?.dc ?? ""}`,
      halfOnSuccess: save?.halfOnSuccess ?? false,
    });
  }
  if (healing) drafts.push({ ...NEW_TRIGGER, on, does: "healing", dice: healing });
  if (tempHp) drafts.push({ ...NEW_TRIGGER, on, does: "tempHp", dice: tempHp });
  return drafts;
}

export function draftOfRules(rules: EffectRules = {}): RulesDraft {
  const { modifiers = [], triggers = [], ...rest } = rules;
  return { modifiers, triggers: triggers.flatMap(draftsOfTrigger), rest };
}

function requireDice(what: string, text = ""): string {
  if (!text.trim()) throw new Error(`${what} needs dice or a number.`);
  return text.trim().replaceAll("−", "-").replace(/^\+/, "");
}

function toModifier(draft: Modifier): Modifier {
  const { kind, tests, abilities, amount, damageTypes } = draft;
  const [words] = MODIFIER_KINDS[kind];
  if (hasField(kind, "tests") && !tests?.length) {
    throw new Error(`Choose the rolls for “${words}”.`);
  }
  return {
    ...draft,
    tests: hasField(kind, "tests") ? tests : undefined,
    abilities: hasField(kind, "abilities") ? abilities : undefined,
    amount: hasField(kind, "amount") ? requireDice(`“${words}”`, amount) : undefined,
    damageTypes: hasField(kind, "damageTypes") ? damageTypes : undefined,
  };
}

function toTrigger(draft: TriggerDraft): Trigger {
  const { on, does, damageType, moreDamage = [], saveAbility, halfOnSuccess } = draft;
  const dice = requireDice("A trigger", draft.dice);
  if (does !== "damage") return { on, [does]: dice };
  const save = saveAbility
    ? { ability: saveAbility, dc: requireWholeNumber("The trigger's DC", draft.dc), halfOnSuccess }
    : undefined;
  return { on, damage: [{ dice, type: damageType }, ...moreDamage], save };
}

/** Nothing for a mere label. Throws the words for what is missing. */
export function rulesOf({ modifiers, triggers, rest = {} }: RulesDraft): EffectRules | undefined {
  if (modifiers.length + triggers.length + Object.keys(rest).length === 0) return undefined;
  return { ...rest, modifiers: modifiers.map(toModifier), triggers: triggers.map(toTrigger) };
}
