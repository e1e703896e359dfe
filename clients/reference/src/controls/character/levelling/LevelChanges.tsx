import type { ReactNode } from "react";

import type { LevelSummary } from "../../../../connection";

export function LevelChanges({ summary }: { summary: LevelSummary }): ReactNode {
  const { changes, newTraits = [] } = summary;
  return (
    <div className="space-y-3">
      {newTraits.length > 0 && (
        <p className="text-sm">
          <span className="text-muted">New:</span> <strong>{newTraits.join(", ")}</strong>
        </p>
      )}
      <table className="w-full text-right text-sm tabular-nums">
        <thead className="eyebrow">
          <tr>
            <th className="text-left">Figure</th>
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ label, before, after }) => (
            <tr key={label} className="border-b *:py-2 last:border-b-0">
              <th scope="row" className="text-left font-normal">
                {label}
              </th>
              <td className="text-muted">{before}</td>
              <td className="font-bold text-accent">{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
