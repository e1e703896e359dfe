import type { Rider, Scaled, SpellStep } from "../../../../connection";
import { capitalized } from "../../../controls/forms/vocabulary";
import { BOON_WORDS } from "../../../controls/spells/spellWords";
import { MODIFIER_KINDS } from "../../effects/modifierKinds";

function amountWords(amount: Scaled, what = ""): string {
  const { dice, perSlot, everyOtherSlot, addsModifier, byLevel = [], bySlot = [] } = amount;
  const base = [dice, addsModifier && "modifier"].filter(Boolean).join(" + ");
  const rises = [
    ...(perSlot ? [`+${perSlot} for ${everyOtherSlot ? "every other" : "each"} higher slot`] : []),
    ...byLevel.map((rise) => `${rise.dice} from caster level ${rise.from}`),
    ...bySlot.map((rise) => `${rise.dice} from slot ${rise.from}`),
  ];
  return [base, what, rises.length > 0 && `(${rises.join(", ")})`].filter(Boolean).join(" ");
}

function riderWords({ effect, cure }: Rider): string[] {
  const { conditions = [], modifiers = [] } = effect?.rules ?? {};
  return [
    ...(effect?.condition ? [effect.condition] : []),
    ...conditions,
    ...modifiers.map(({ kind, amount = "" }) =>
      `${MODIFIER_KINDS[kind][0].toLowerCase()} ${amount}`.trim(),
    ),
    ...(cure?.conditions?.length ? [`ends ${cure.conditions.join(", ")}`] : []),
    ...(cure?.revives ? ["revives"] : []),
  ];
}

/** A step's main figures in a line, before any caster's are known. */
export function stepWords(step: SpellStep): string {
  const { attack, save, boon, isLater, damage = [], riders = [] } = step;
  const words = [
    attack && `${capitalized(attack)} attack`,
    save && `${save.ability} save${save.halfOnSuccess ? " for half" : ""}`,
    damage.map((amount) => amountWords(amount, amount.type ?? "damage")).join(" + "),
    boon && amountWords(boon.amount, BOON_WORDS[boon.kind]),
    ...new Set(riders.flatMap(riderWords)),
  ]
    .filter(Boolean)
    .join(" · ");
  return words && isLater ? `Later: ${words}` : words.charAt(0).toUpperCase() + words.slice(1);
}
