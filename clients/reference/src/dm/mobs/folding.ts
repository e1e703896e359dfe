import type { View } from "../../../connection";
import { useDraft } from "../../controls/drafts/useDraft";
import { useView } from "../../controls/table/useTable";
import { kindOf, runsOf } from "./mobs";

/** In a fight, this many of a kind in a row fold unless the DM says otherwise. */
const FOLDS_FROM = 4;

/** What the DM has chosen, by kind. */
export type Folds = Record<string, boolean>;

export function useFolds(): [Folds, (kind: string, folds: boolean) => void] {
  const [folds, setFolds] = useDraft<Folds>("folded-mobs", {});
  return [folds, (kind, isOn) => setFolds((now) => ({ ...now, [kind]: isOn }))];
}

export function isFolded(run: string[], view: View, folds: Folds): boolean {
  const kind = kindOf(view.combatants[run[0]!]);
  if (!kind || run.length < 2) return false;
  return folds[kind] ?? (view.round > 0 && run.length >= FOLDS_FROM);
}

/** Those of the active one's folded row who have yet to act. Lurkers don't join those in sight. */
export function useMobAttackers(activeId: string): string[] | undefined {
  const [folds] = useFolds();
  const ids = useView((view) => {
    const run = runsOf(view).find((each) => each.includes(activeId));
    if (!run || !isFolded(run, view, folds)) return "";
    const isLurking = Boolean(view.combatants[activeId]!.hidden);
    const canJoin = (id: string): boolean => {
      const { hpStatus, hidden = false } = view.combatants[id]!;
      return hpStatus !== "unconscious" && hidden === isLurking;
    };
    return run.slice(run.indexOf(activeId)).filter(canJoin).join(" ");
  }).split(" ");
  return ids.length > 1 ? ids : undefined;
}
