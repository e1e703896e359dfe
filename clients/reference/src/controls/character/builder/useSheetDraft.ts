import type { Answer, Character, CharacterOptions, PreviewWishes } from "../../../../connection";
import type { Difference } from "../../drafts/differences";
import { useDraft, type DraftKeeper } from "../../drafts/useDraft";
import { useCombatant, useView } from "../../table/useTable";
import { withAnswer } from "../choices/answers";
import { blankDraft, changed, draftOf, type Draft } from "./draft";
import {
  combined,
  isEditedElsewhere,
  sheetDifferences,
  withProgressOf,
  type SheetEdit,
} from "./sheetEdit";

export interface SheetDraft {
  draft: Draft;
  edit: SheetEdit;
  stored?: Character;
  isChanged: boolean;
  /** Where it disagrees with what someone else has saved meanwhile. */
  disputed: Difference[];
  keeper: DraftKeeper;
  rename(name: string): void;
  change(changes: Partial<Draft>): void;
  /** Edition, species, classes or level, which decide what else there is to choose. */
  changeOrigin(changes: Partial<Draft>): void;
  answer(answer: Answer): void;
  suggest(what: NonNullable<PreviewWishes["suggest"]>): void;
  takeGranted(changes: Partial<Draft>): void;
  combine(): void;
}

/** The character being made or edited, which outlasts its dialog and a reload. */
export function useSheetDraft(
  options: CharacterOptions,
  combatantId: string | undefined,
): SheetDraft {
  const ruleset = useView((view) => view.ruleset);
  const edition = useView((view) => (ruleset === "5e" ? view.edition : undefined));
  const stored = useView((view) => view.characters[combatantId ?? ""]?.character);
  // A player is shown the combatant under its cover name, which must never reach the sheet.
  const shownName = useCombatant(combatantId)?.name;
  const name = stored?.name ?? shownName ?? "";
  const keptAs = `character:${ruleset}:${combatantId ?? "new"}`;
  const [edit, setEdit, keeper] = useDraft<SheetEdit>(keptAs, { changes: {} });
  const { changes, began, wishes } = edit;
  const isChanged = Object.keys(changes).length > 0 || wishes !== undefined;
  const origin = isChanged ? began && withProgressOf(stored ?? began, began) : stored;
  const base = origin ? draftOf(origin) : { ...blankDraft(options, ruleset), edition };
  const draft = changed({ ...base, name }, changes);
  const theirs = stored && { ...draftOf(stored), name };
  const isDisputed = theirs && isChanged && isEditedElsewhere(edit, stored);

  function update(more: Partial<Draft>, also?: (now: SheetEdit) => Partial<SheetEdit>): void {
    setEdit((now) => ({
      ...now,
      changes: changed(now.changes, more),
      began: isChanged ? began : stored,
      ...also?.(now),
    }));
  }

  /** Suggestions that are on their way would write over what has just been chosen. */
  function sparing(waiting?: PreviewWishes): PreviewWishes | undefined {
    return waiting?.suggest === "all" ? { ...waiting, suggest: "open" } : waiting;
  }

  function afterNewOrigin(more: Partial<Draft>, now: SheetEdit): Partial<SheetEdit> {
    if (ruleset !== "5e") return {};
    // A character that is in play only loses what no longer fits it.
    if (origin) return { wishes: { answers: [] } };
    const isOtherClass = more.class !== undefined && more.class !== draft.class;
    if (now.isTailored && !isOtherClass) return { wishes: { suggest: "open" } };
    return { wishes: { suggest: "all" }, isTailored: false };
  }

  return {
    draft,
    edit,
    stored,
    isChanged,
    disputed: isDisputed ? sheetDifferences(theirs, draft) : [],
    keeper,
    rename: (typed) => update({ name: typed }),
    change: (more) => update(more, (now) => ({ isTailored: true, wishes: sparing(now.wishes) })),
    changeOrigin: (more) => update(more, (now) => afterNewOrigin(more, now)),
    answer: (answer) =>
      update({}, (now) => ({
        isTailored: true,
        wishes: { answers: withAnswer(now.wishes?.answers, answer) },
      })),
    suggest: (suggest) =>
      update(suggest === "all" ? { method: "array" } : {}, () => ({
        isTailored: suggest !== "all",
        wishes: { suggest },
      })),
    takeGranted: (granted) => update(granted, () => ({ wishes: undefined })),
    combine: () => setEdit((now) => combined(now, stored!)),
  };
}
