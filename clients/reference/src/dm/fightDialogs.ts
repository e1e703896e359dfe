import { createContext, useContext } from "react";

import type { Amendable } from "../../connection";

export type FightDialog =
  | { kind: "save" | "zone" | "surprise" | "character" }
  | { kind: "effect" | "shareInitiative"; combatantId?: string }
  | { kind: "amend"; amendable: Amendable };

export const OpenFightDialogContext = createContext<(dialog: FightDialog) => void>(() => {});

/** The dialogs belong to the page, so they outlast the row or panel that opened them. */
export function useOpenFightDialog(): (dialog: FightDialog) => void {
  return useContext(OpenFightDialogContext);
}
