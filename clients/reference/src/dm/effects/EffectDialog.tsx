import type { ReactNode } from "react";

import { useDraft } from "../../controls/drafts/useDraft";
import { useView } from "../../controls/table/useTable";
import { CommandDialog } from "../forms/CommandDialog";
import { requireTargets, TargetPicker } from "../forms/TargetPicker";
import { blankEffect, termsOf } from "./effectDraft";
import { EffectFields } from "./EffectFields";
import { SavedEffects } from "./SavedEffects";

interface EffectDialogProps {
  /** The first target. */
  combatantId?: string;
  onClose: () => void;
}

export function EffectDialog({ combatantId, onClose }: EffectDialogProps): ReactNode {
  const view = useView((whole) => whole);
  const [{ effect, targets }, setDraft, keeper] = useDraft(`effect:${combatantId ?? ""}`, () => ({
    effect: blankEffect(view.activeId),
    targets: combatantId ? [combatantId] : [],
  }));

  return (
    <CommandDialog
      title="Add an effect"
      action="Add the effect"
      toCommand={() => ({
        type: "AddEffect",
        effect: termsOf(effect),
        combatantIds: requireTargets(targets, view),
      })}
      keeper={keeper}
      onClose={onClose}
    >
      <SavedEffects draft={effect} onChange={(next) => setDraft({ effect: next, targets })} />
      <EffectFields draft={effect} onChange={(next) => setDraft({ effect: next, targets })} />
      <TargetPicker chosen={targets} onChange={(next) => setDraft({ effect, targets: next })} />
    </CommandDialog>
  );
}
