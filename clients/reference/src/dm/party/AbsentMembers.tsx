import type { ReactNode } from "react";

import { ReturnButton } from "../../controls/character/SittingOut";
import { useView } from "../../controls/table/useTable";

export function AbsentMembers(): ReactNode {
  const absent = Object.entries(useView((view) => view.absent) ?? {});
  if (absent.length === 0) return null;
  absent.sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true }));

  return (
    <div>
      <h3 className="eyebrow mb-2">Sitting out</h3>
      <ul aria-label="Sitting out" className="space-y-2">
        {absent.map(([id, { name }]) => (
          <li
            key={id}
            className="flex flex-wrap items-center gap-2 rounded-xl border border-dashed px-3 py-2"
          >
            <span className="min-w-0 flex-1 truncate font-display text-lg text-muted">{name}</span>
            <ReturnButton absentId={id} size="small" className="pointer-coarse:min-h-10">
              Return<span className="sr-only"> {name}</span> to play
            </ReturnButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
