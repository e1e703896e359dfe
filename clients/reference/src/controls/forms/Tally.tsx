import { Minus, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";

import { REPEATS } from "../presses/controls";
import { IconButton } from "./Button";
import { Keypad } from "./Keypad";

const STEP = "aria-disabled:opacity-30 pointer-coarse:size-10";

/** Above this, stepping would take too long, and the count can be typed. */
const MOST_STEPPED = 9;

interface TallyProps {
  label: string;
  note?: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

/** A count with a step each way. A step that runs out keeps the focus. */
export function Tally({ label, note, value, max, onChange }: TallyProps): ReactNode {
  const [isTyping, setTyping] = useState(false);
  const count = (
    <>
      <span className="text-base font-semibold">{value}</span>
      <span className="text-muted">/{max}</span>
    </>
  );
  return (
    <div role="group" aria-label={label} className="flex items-center text-sm">
      <span className="min-w-0 flex-1 truncate">
        {label}
        {note && <span className="text-xs text-muted"> {note}</span>}
      </span>
      <IconButton
        label={`${label}: one less`}
        icon={Minus}
        size="small"
        aria-disabled={value <= 0}
        className={STEP}
        onClick={() => {
          if (value > 0) onChange(value - 1);
        }}
        {...REPEATS}
      />
      {max > MOST_STEPPED ? (
        <button
          type="button"
          aria-label={`${label}: ${value}/${max}, type what is left`}
          className="min-h-8 w-16 rounded-md border tabular-nums hover:bg-raised
            pointer-coarse:min-h-10"
          onClick={() => setTyping(true)}
        >
          {count}
        </button>
      ) : (
        <span className="w-16 text-center tabular-nums">{count}</span>
      )}
      <IconButton
        label={`${label}: one more`}
        icon={Plus}
        size="small"
        aria-disabled={value >= max}
        className={STEP}
        onClick={() => {
          if (value < max) onChange(value + 1);
        }}
        {...REPEATS}
      />
      {isTyping && (
        <Keypad
          title={`${label}: how much is left?`}
          confirmLabel="Set it"
          min={0}
          max={max}
          onConfirm={(left) => {
            if (left !== value) onChange(left);
          }}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}
