import type { SpellForm, SpellStep, Trigger } from "../../../../../connection";
import { replaced } from "../../../forms/replaced";

/** Triggers and later uses name steps by place, so they move up with them or go with this one. */
export function withoutStep(form: SpellForm, place: number): SpellForm {
  const moved = (step: number): number => (step > place ? step - 1 : step);
  const mended = (triggers?: Trigger[]): Trigger[] | undefined =>
    triggers
      ?.filter(({ step }) => step !== place)
      .map((each) => (each.step === undefined ? each : { ...each, step: moved(each.step) }));
  const withMendedEffects = (step: SpellStep): SpellStep => ({
    ...step,
    riders: step.riders?.map((rider) => {
      const rules = rider.effect?.rules;
      if (!rules) return rider;
      const triggers = mended(rules.triggers);
      return { ...rider, effect: { ...rider.effect, rules: { ...rules, triggers } } };
    }),
  });
  const { steps = [], zone, again } = form;
  return {
    ...form,
    steps: replaced(steps, place).map(withMendedEffects),
    zone: mended(zone),
    again: again && { ...again, steps: again.steps?.filter((step) => step !== place).map(moved) },
  };
}
