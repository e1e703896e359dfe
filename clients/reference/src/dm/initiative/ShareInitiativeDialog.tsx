import { useState, type ReactNode } from "react";

import type { View } from "../../../connection";
import { useView } from "../../controls/table/useTable";
import { CommandDialog } from "../forms/CommandDialog";
import { requireTargets, TargetPicker } from "../forms/TargetPicker";

interface ShareInitiativeDialogProps {
  /** Leads the group. */
  combatantId?: string;
  onClose: () => void;
}

/** The leader and all of its kind, or with no leader the most numerous kind. */
function likelyGroup({ order, combatants }: View, leaderId?: string): string[] {
  const kinds = new Map<string, string[]>();
  for (const id of leaderId ? new Set([leaderId, ...order]) : order) {
    const kind = combatants[id]?.creatureId ?? id;
    kinds.set(kind, [...(kinds.get(kind) ?? []), id]);
  }
  const groups = [...kinds.values()];
  if (leaderId) return groups[0]!;
  return groups.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length)[0] ?? [];
}

export function ShareInitiativeDialog(props: ShareInitiativeDialogProps): ReactNode {
  const view = useView((whole) => whole);
  const [members, setMembers] = useState(() => likelyGroup(view, props.combatantId));
  const leader = view.combatants[members[0] ?? ""]?.name ?? "the first you pick";

  return (
    <CommandDialog
      title="Share one initiative"
      action="Share it"
      toCommand={() => ({ type: "ShareInitiative", combatantIds: requireTargets(members, view) })}
      onClose={props.onClose}
    >
      <p className="text-sm text-muted">
        They take the initiative of {leader}, and one roll serves them all from now on.
      </p>
      <TargetPicker chosen={members} onChange={setMembers} />
    </CommandDialog>
  );
}
