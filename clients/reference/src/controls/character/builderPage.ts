import { keepDraft } from "../drafts/keptDrafts";
import { useDraft, type DraftKeeper } from "../drafts/useDraft";

export type BuilderPage = "build" | "import";

const keptAs = (combatantId = "new"): string => `character-page:${combatantId}`;

/** Decides where the builder opens next for a new character. */
export function startNewCharacterAt(page: BuilderPage): void {
  keepDraft(keptAs(), page);
}

/** It is kept like a draft, since a phone may reload the page while its owner fetches a file. */
export function useBuilderPage(
  combatantId: string | undefined,
): [BuilderPage, (page: BuilderPage) => void, DraftKeeper] {
  return useDraft<BuilderPage>(keptAs(combatantId), "build");
}
