import type { ReactNode } from "react";

import { useDraft } from "../../controls/drafts/useDraft";
import { useView } from "../../controls/table/useTable";
import { NO_RULES, rulesOf } from "../effects/rulesDraft";
import { RulesFields } from "../effects/RulesFields";
import { CombatantSelect } from "../forms/CombatantSelect";
import { CommandDialog } from "../forms/CommandDialog";
import { TargetPicker } from "../forms/TargetPicker";
import { TextField } from "../forms/TextField";

const BLANK = { name: "", ownerId: "", rules: NO_RULES, inside: [] as string[] };

export function ZoneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const combatants = useView((view) => view.combatants);
  const [draft, setDraft, keeper] = useDraft("zone", BLANK);
  const change = (part: Partial<typeof BLANK>): void => setDraft({ ...draft, ...part });

  return (
    <CommandDialog
      title="New zone"
      action="Make the zone"
      toCommand={() => {
        if (!draft.name.trim()) throw new Error("Give the zone a name.");
        return {
          type: "CreateZone",
          name: draft.name.trim(),
          ownerId: draft.ownerId || undefined,
          ...rulesOf(draft.rules),
          combatantIds: draft.inside.filter((id) => id in combatants),
        };
      }}
      keeper={keeper}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField
          label="Zone"
          name="name"
          placeholder="Wall of fire"
          data-autofocus
          value={draft.name}
          onChange={(name) => change({ name })}
        />
        <CombatantSelect
          label="Leaves with"
          nobody="Nobody"
          value={draft.ownerId}
          onChange={(ownerId) => change({ ownerId })}
        />
      </div>
      <RulesFields draft={draft.rules} isZone onChange={(rules) => change({ rules })} />
      <h3 className="eyebrow mb-1">Who is inside</h3>
      <TargetPicker chosen={draft.inside} onChange={(inside) => change({ inside })} />
    </CommandDialog>
  );
}
