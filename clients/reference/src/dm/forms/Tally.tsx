import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";

import { IconButton } from "../../controls/forms/Button";
import { REPEATS } from "../../controls/presses/controls";

const STEP = "aria-disabled:opacity-30 pointer-coarse:size-10";

interface TallyProps {
  label: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

/** A small count with a step each way. A step that runs out keeps the focus. */
export function Tally({ label, value, max, onChange }: TallyProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex items-center text-sm" {...REPEATS}>
      <span className="min-w-0 flex-1 truncate">{label}</span>
      <IconButton
        label={`${label}: one less`}
        icon={Minus}
        size="small"
        aria-disabled={value <= 0}
        className={STEP}
        onClick={() => {
          if (value > 0) onChange(value - 1);
        }}
      />
      <span className="w-12 text-center tabular-nums">
        <span className="text-base font-semibold">{value}</span>
        <span className="text-muted">/{max}</span>
      </span>
      <IconButton
        label={`${label}: one more`}
        icon={Plus}
        size="small"
        aria-disabled={value >= max}
        className={STEP}
        onClick={() => {
          if (value < max) onChange(value + 1);
        }}
      />
    </div>
  );
}
