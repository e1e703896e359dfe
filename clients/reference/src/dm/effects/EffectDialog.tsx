import { useState, type ReactNode } from "react";

import { useView } from "../../controls/table/useTable";
import { CommandDialog } from "../forms/CommandDialog";
import { requireTargets, TargetPicker } from "../forms/TargetPicker";
import { blankEffect, termsOf } from "./effectDraft";
import { EffectFields } from "./EffectFields";

interface EffectDialogProps {
  /** The first target. */
  combatantId?: string;
  onClose: () => void;
}

export function EffectDialog({ combatantId, onClose }: EffectDialogProps): ReactNode {
  const view = useView((whole) => whole);
  const [draft, setDraft] = useState(() => blankEffect(view.activeId));
  const [targets, setTargets] = useState(combatantId ? [combatantId] : []);

  return (
    <CommandDialog
      title="Add an effect"
      action="Add the effect"
      toCommand={() => ({
        type: "AddEffect",
        effect: termsOf(draft),
        combatantIds: requireTargets(targets, view),
      })}
      onClose={onClose}
    >
      <EffectFields draft={draft} onChange={setDraft} />
      <TargetPicker chosen={targets} onChange={setTargets} />
    </CommandDialog>
  );
}
