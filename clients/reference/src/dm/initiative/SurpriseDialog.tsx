import { useState, type ReactNode } from "react";

import { useView } from "../../controls/table/useTable";
import { CommandDialog } from "../forms/CommandDialog";
import { requireTargets, TargetPicker } from "../forms/TargetPicker";

export function SurpriseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const view = useView((whole) => whole);
  const [chosen, setChosen] = useState<string[]>([]);
  return (
    <CommandDialog
      title="Who is surprised?"
      action="Surprise them"
      toCommand={() => ({ type: "Surprise", combatantIds: requireTargets(chosen, view) })}
      onClose={onClose}
    >
      <p className="text-sm text-muted">Do this before initiative is rolled.</p>
      <TargetPicker chosen={chosen} onChange={setChosen} />
    </CommandDialog>
  );
}
