import type { Ability, Condition, EffectTerms, SavedEffect } from "../../../connection";
import { requireWholeNumber } from "../../controls/forms/wholeNumber";
import { draftOfRules, NO_RULES, rulesOf, type RulesDraft } from "./rulesDraft";

export const DURATION_WORDS = {
  open: "Until removed",
  rounds: "Some rounds",
  start: "Until a turn starts",
  end: "Until a turn ends",
};

/** An effect as it stands in a form, where an empty choice is none. */
export interface EffectDraft {
  name: string;
  condition: Condition | "";
  duration: keyof typeof DURATION_WORDS;
  rounds: string;
  untilId: string;
  saveAbility: Ability | "";
  saveDc: string;
  concentrationOf: string;
  secret: boolean;
  rules?: RulesDraft;
}

export function blankEffect(activeId = ""): EffectDraft {
  return {
    name: "",
    condition: "",
    duration: "open",
    rounds: "10",
    untilId: activeId,
    saveAbility: "",
    saveDc: "",
    concentrationOf: "",
    secret: false,
  };
}

export function withSaved(draft: EffectDraft, saved: SavedEffect): EffectDraft {
  const { id, condition = "", rounds, saveToEnd, rules } = saved;
  return {
    ...draft,
    name: id,
    condition,
    duration: rounds ? "rounds" : "open",
    rounds: `${rounds ?? draft.rounds}`,
    saveAbility: saveToEnd?.ability ?? "",
    saveDc: `${saveToEnd?.dc ?? ""}`,
    rules: draftOfRules(rules),
  };
}

/** Throws the words for what is missing. */
export function termsOf(draft: EffectDraft): EffectTerms {
  const { condition, duration, untilId, saveAbility } = draft;
  const name = draft.name.trim();
  const endsOnATurn = duration === "start" || duration === "end";
  if (!name && !condition) throw new Error("Give the effect a name or a condition.");
  if (endsOnATurn && !untilId) throw new Error("Choose whose turn ends the effect.");
  return {
    name: name || undefined,
    condition: condition || undefined,
    rounds: duration === "rounds" ? requireWholeNumber("Rounds", draft.rounds) : undefined,
    until: endsOnATurn ? { combatantId: untilId, edge: duration } : undefined,
    saveToEnd: saveAbility
      ? { ability: saveAbility, dc: requireWholeNumber("The DC to end it", draft.saveDc) }
      : undefined,
    concentrationOf: draft.concentrationOf || undefined,
    secret: draft.secret,
    rules: rulesOf(draft.rules ?? NO_RULES),
  };
}
