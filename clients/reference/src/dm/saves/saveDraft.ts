import type { Ability, Command, DamageType, View } from "../../../connection";
import { parseWholeNumber, requireWholeNumber } from "../../controls/forms/wholeNumber";

type ForceSave = Extract<Command, { type: "ForceSave" }>;

/** An action that calls for saves, as it stands in its form. */
export interface SaveDraft {
  label: string;
  sourceId: string;
  ability: Ability;
  dc: string;
  /** Dice, or what was rolled at the table. */
  damage: string;
  damageType: DamageType | "";
  halfOnSuccess: boolean;
  magical: boolean;
  askForMonsters: boolean;
}

export function spellDcOf(sourceId: string, view: View): string {
  return `${view.characters[sourceId]?.sheet.spellSaveDc ?? ""}`;
}

export function draftFor(view: View, sourceId: string): SaveDraft {
  return {
    label: "",
    sourceId,
    ability: "DEX",
    dc: spellDcOf(sourceId, view),
    damage: "",
    damageType: "",
    halfOnSuccess: true,
    magical: false,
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
  const { ability, halfOnSuccess, magical, askForMonsters } = draft;
  return {
    type: "ForceSave",
    label: draft.label.trim() || undefined,
    sourceId: draft.sourceId || undefined,
    ability,
    dc: requireWholeNumber("The DC", draft.dc),
    halfOnSuccess,
    magical,
    askForMonsters,
    ...damageOf(draft),
  };
}
