import type { Ability, Command, DamageType, Feature, View } from "../../../connection";
import { parseWholeNumber, requireWholeNumber } from "../../controls/forms/wholeNumber";

type ForceSave = Extract<Command, { type: "ForceSave" }>;

/** An action that calls for saves, as it stands in its form. */
export interface SaveDraft {
  label: string;
  sourceId: string;
  ability: Ability;
  dc: string;
  /** Dice, or what was rolled at the table. Empty leaves it to the stat block. */
  damage: string;
  damageType: DamageType | "";
  halfOnSuccess: boolean;
  askForMonsters: boolean;
}

export function spellDcOf(sourceId: string, view: View): string {
  return `${view.characters[sourceId]?.sheet.spellSaveDc ?? ""}`;
}

export function draftFor(view: View, sourceId: string, feature?: Feature): SaveDraft {
  const save = feature?.save;
  return {
    label: "",
    sourceId,
    ability: save?.ability ?? "DEX",
    dc: save ? `${save.dc}` : spellDcOf(sourceId, view),
    damage: "",
    damageType: feature?.damage[0]?.type ?? "",
    halfOnSuccess: save?.halfOnSuccess ?? true,
    askForMonsters: false,
  };
}

function damageOf(draft: SaveDraft): Partial<ForceSave> {
  const text = draft.damage.trim();
  const type = draft.damageType || undefined;
  const amount = parseWholeNumber(text);
  if (amount !== undefined) return { damage: [{ amount, type }] };
  return text ? { damageDice: text, damageType: type } : {};
}

/** Throws the words for what is missing. */
export function actionOf(draft: SaveDraft): Omit<ForceSave, "combatantIds"> {
  const { ability, halfOnSuccess, askForMonsters } = draft;
  return {
    type: "ForceSave",
    label: draft.label.trim() || undefined,
    sourceId: draft.sourceId || undefined,
    ability,
    dc: requireWholeNumber("The DC", draft.dc),
    halfOnSuccess,
    askForMonsters,
    ...damageOf(draft),
  };
}
