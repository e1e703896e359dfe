import type { ReactNode } from "react";

import type { Roll } from "../../../../connection";
import { withMinus } from "../../forms/wholeNumber";

export interface ShownRoll {
  label: string;
  total?: number;
  rolls?: Roll[];
  critical?: boolean;
  success?: boolean;
  explanation?: string;
}

// A dropped die is in brackets, as in the log.
export function faces({ expression, dice }: Roll): string {
  const shown = dice.map(({ face, dropped }) => (dropped ? `(${face})` : face));
  return shown.length > 0 ? `${expression}: ${shown.join(", ")}` : expression;
}

export function RollLine(props: ShownRoll): ReactNode {
  const { label, total, rolls = [], critical, success, explanation } = props;
  return (
    <div className="flex min-w-0 flex-1 animate-appear items-center gap-3">
      {total !== undefined && (
        <strong className="min-w-9 text-center text-3xl tabular-nums">{withMinus(total)}</strong>
      )}
      <div className="min-w-0 text-sm">
        <p className="wrap-anywhere">
          {label}
          {critical && <strong className="text-accent"> Critical hit</strong>}
          {success === true && <strong className="text-healthy"> Success</strong>}
          {success === false && <strong className="text-danger"> Failure</strong>}
        </p>
        <p className="truncate text-xs text-muted">{rolls.map(faces).join("; ")}</p>
        {explanation && <p className="text-xs wrap-anywhere">{explanation}</p>}
      </div>
    </div>
  );
}
