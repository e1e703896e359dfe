import { Plus } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { newGroup, type GroupDraft } from "./encounterDraft";
import { GroupEditor } from "./GroupEditor";

interface FoeListProps {
  groups: GroupDraft[];
  onChange: (change: (groups: GroupDraft[]) => GroupDraft[]) => void;
}

export function FoeList({ groups, onChange }: FoeListProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const lastLength = useRef(groups.length);
  useEffect(() => {
    if (groups.length > lastLength.current) list.current?.scrollTo(0, list.current.scrollHeight);
    lastLength.current = groups.length;
  }, [groups.length]);

  return (
    <div className="flex min-h-0 flex-1 flex-col gap-1">
      <div className="flex items-center justify-between">
        <h3 className="eyebrow">Foes</h3>
        <Button
          variant="ghost"
          size="small"
          icon={Plus}
          className="pointer-coarse:min-h-10"
          onClick={() => onChange((all) => [...all, newGroup()])}
        >
          Custom foe
        </Button>
      </div>
      {groups.length === 0 && (
        <p className="text-sm text-muted">Add foes from the bestiary, or make one up.</p>
      )}
      <ul ref={list} aria-label="Foes" className="min-h-0 space-y-1 overflow-y-auto">
        {groups.map((group) => (
          <GroupEditor
            key={group.key}
            group={group}
            onChange={(next) =>
              onChange((all) => all.map((each) => (each.key === next.key ? next : each)))
            }
            onRemove={() => onChange((all) => all.filter(({ key }) => key !== group.key))}
          />
        ))}
      </ul>
    </div>
  );
}
