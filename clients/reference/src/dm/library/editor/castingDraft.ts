import type { Ability, Edition, GivenSpell, StatBlockSpells } from "../../../../connection";
import { textsOf, TypedFields, type Texts } from "./typedFields";

/** Leads from a feature to the spells that it casts. */
export const CASTS = "automation.casts.";

export const SLOT_PATHS = Array.from({ length: 9 }, (_, place) => `slots[${place}]`);

/** The spells of a feature, with their figures as they were typed. */
export interface CastingDraft {
  texts: Texts;
  spells: GivenSpell[];
}

export function draftOfCasting({ spells = [], ...figures }: StatBlockSpells): CastingDraft {
  return { texts: textsOf(figures), spells };
}

export function hasSlots({ texts }: CastingDraft): boolean {
  return SLOT_PATHS.some((path) => !/^0*$/.test(texts[path]?.trim() ?? ""));
}

export function toCasting({ texts, spells }: CastingDraft, prefix: string): StatBlockSpells {
  const fields = new TypedFields(texts, prefix + CASTS);
  const slots = SLOT_PATHS.map((path) => fields.number(path) ?? 0);
  while (slots.at(-1) === 0) slots.pop();
  return {
    ability: fields.requiredText("ability") as Ability,
    dc: fields.number("dc"),
    toHit: fields.number("toHit"),
    casterLevel: fields.number("casterLevel"),
    edition: fields.text("edition") as Edition | undefined,
    slots,
    spells,
  };
}
