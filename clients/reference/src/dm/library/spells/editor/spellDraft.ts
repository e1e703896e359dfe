import { RoundkeeperError, type Spell } from "../../../../../connection";
import { missingChoice } from "../../../effects/modifierKinds";
import { TypedFields } from "../../editor/typedFields";

const OWN_SOURCE = "Homebrew";

const WHOLE_NUMBERS = ["level", "rounds", "dc", "from", "fromSlot", "count", "exhaustion"];
const DICE = ["dice", "perSlot", "amount", "healing", "tempHp"];

/** The spell is edited in place, so whatever the form has no box for stays as it is. */
export interface SpellDraft {
  /** Until it is saved, a number that was typed is still text. */
  spell: Spell;
  /** The table's own spell that the edit began from. */
  was?: Spell;
  isChanged: boolean;
}

export function newSpellDraft(): SpellDraft {
  const forms: Spell["forms"] = [{ aim: "targets", count: { dice: "1" }, steps: [{}] }];
  return {
    spell: { name: "", level: 1, kind: "action", source: OWN_SOURCE, forms },
    isChanged: false,
  };
}

export function draftOfOwnSpell(spell: Spell): SpellDraft {
  return { spell, was: spell, isChanged: false };
}

/** It keeps its name, and so will stand before the bundled one at this table. */
export function draftOfBundledSpell(spell: Spell): SpellDraft {
  return { spell: { ...spell, source: OWN_SOURCE }, isChanged: false };
}

export function draftOfSpellCopy(spell: Spell): SpellDraft {
  return draftOfBundledSpell({ ...spell, name: `${spell.name} (copy)` });
}

function readText(text: string, key: string, path: string): string | number | undefined {
  const fields = new TypedFields({ [path]: text });
  if (WHOLE_NUMBERS.includes(key)) return fields.number(path);
  return DICE.includes(key)
    ? fields.text(path)?.replaceAll("−", "-").replace(/^\+/, "")
    : fields.text(path);
}

function read(value: unknown, key: string, path: string): unknown {
  if (typeof value === "string") return readText(value, key, path);
  if (Array.isArray(value)) return value.map((item, at) => read(item, "", `${path}[${at}]`));
  if (typeof value !== "object" || value === null) return value;
  const parts = Object.entries(value).map(([name, part]) => [
    name,
    read(part, name, path ? `${path}.${name}` : name),
  ]);
  return Object.fromEntries(parts);
}

function requireChoices({ forms = [] }: Spell): void {
  const riders = forms.flatMap(({ steps = [] }) => steps).flatMap((step) => step.riders ?? []);
  const modifiers = riders.flatMap(({ effect }) => effect?.rules?.modifiers ?? []);
  const missing = modifiers.map(missingChoice).find(Boolean);
  if (missing) throw new RoundkeeperError("invalid_argument", `Choose ${missing} for each change.`);
}

/** Throws the words for a box that is wrongly blank, or holds no number. */
export function toSpell({ spell }: SpellDraft): Spell {
  new TypedFields({ name: spell.name ?? "" }).requiredText("name");
  requireChoices(spell);
  return read(spell, "", "") as Spell;
}
