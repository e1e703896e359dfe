import type { EffectView, View } from "../../../connection";
import { CONDITION_LOOKS } from "./conditions";

/** Whether it is a condition with no name of its own, unlike "Hold Person". */
export function isPlainCondition({ name, condition }: EffectView): boolean {
  return name === condition;
}

export function effectTitle(effect: EffectView): string {
  const { name, condition, level } = effect;
  const title = condition && isPlainCondition(effect) ? CONDITION_LOOKS[condition].label : name;
  return level ? `${title} ${level}` : title;
}

/** An open and a secret effect may share a name. */
export function effectKey({ name, secret }: EffectView): string {
  return `${secret ? "secret" : "open"}:${name}`;
}

/** What ends it, such as "3 rounds, Mira's concentration". Empty if it lasts until removed. */
export function remainsWords(effect: EffectView, { combatants }: View): string {
  const { roundsLeft, until, saveAbility, saveDc, concentrationOf } = effect;
  const whose = (id: string): string => `${combatants[id]?.name ?? "someone"}'s`;
  return [
    roundsLeft !== undefined && (roundsLeft === 1 ? "1 round" : `${roundsLeft} rounds`),
    until && `until ${whose(until.combatantId)} turn ${until.edge}s`,
    saveAbility && `${saveDc ? `DC ${saveDc} ` : ""}${saveAbility} save ends`,
    concentrationOf && `${whose(concentrationOf)} concentration`,
  ]
    .filter(Boolean)
    .join(", ");
}
