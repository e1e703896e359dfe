import type { ReactNode } from "react";

import { Button } from "../forms/Button";
import type { Difference } from "./differences";

interface BothVersionsProps {
  /** Such as "this sheet". */
  what: string;
  differences: Difference[];
  onKeepMine: () => void;
  onTakeTheirs: () => void;
  /** Offered where the two can be joined. */
  onCombine?: () => void;
  className?: string;
}

/** Shows the second editor what the first has saved, beside their own, and lets them choose. */
export function BothVersions(props: BothVersionsProps): ReactNode {
  const { what, differences, onKeepMine, onTakeTheirs, onCombine, className = "" } = props;
  const hasLabels = differences.some(({ label }) => label);
  return (
    <section
      aria-label="Two versions"
      className={`shrink-0 space-y-2 rounded-lg border border-bloodied bg-page p-3 text-sm
        ${className}`}
    >
      <p role="alert" className="font-semibold text-bloodied">
        Someone else changed {what} while you were editing.
      </p>
      <div role="group" aria-label="Differences" tabIndex={0} className="max-h-40 overflow-y-auto">
        <table className="w-full table-fixed text-left">
          <thead className="eyebrow">
            <tr>
              {hasLabels && <th>What</th>}
              <th>Theirs</th>
              <th>Yours</th>
            </tr>
          </thead>
          <tbody className="align-top whitespace-pre-wrap wrap-anywhere">
            {differences.map(({ label, theirs, mine }) => (
              <tr key={label} className="border-t *:py-1 *:pr-2">
                {hasLabels && (
                  <th scope="row" className="font-normal text-muted">
                    {label}
                  </th>
                )}
                <td>{theirs || "—"}</td>
                <td>{mine || "—"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="flex flex-wrap gap-2 *:flex-auto *:px-2!">
        <Button onClick={onTakeTheirs}>Take theirs</Button>
        {onCombine && <Button onClick={onCombine}>Combine</Button>}
        <Button onClick={onKeepMine}>Save mine</Button>
      </div>
    </section>
  );
}
