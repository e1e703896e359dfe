import { ArrowUp } from "lucide-react";
import { memo, useId, useRef, useState, type ComponentType, type ReactNode } from "react";

import type { LogLine } from "../../../connection";
import { Button } from "../forms/Button";
import { useTableState } from "./useTable";

const SCROLLED_BACK_PX = 48;

// Lines have no ids, and their positions shift as old ones are dropped.
const keys = new WeakMap<LogLine, number>();
let nextKey = 0;

function keyOf(line: LogLine): number {
  if (!keys.has(line)) keys.set(line, nextKey++);
  return keys.get(line)!;
}

export interface LineActionProps {
  line: LogLine;
  /** The id of the line's words, which describe the action to a screen reader. */
  textId: string;
}

interface CombatLogProps {
  /** Someone else's log, in place of this connection's own. */
  lines?: readonly LogLine[];
  /** Drawn at the end of each line. */
  action?: ComponentType<LineActionProps>;
  className?: string;
}

/** Newest first. Give it a height through `className`, and it scrolls. */
export function CombatLog({ lines, action, className = "" }: CombatLogProps): ReactNode {
  const log = useTableState((state) => lines ?? state.log);
  const box = useRef<HTMLDivElement>(null);
  const [isScrolledBack, setScrolledBack] = useState(false);

  function showNewest(): void {
    box.current?.focus({ preventScroll: true });
    box.current?.scrollTo(0, 0);
  }

  return (
    <div
      ref={box}
      role="log"
      aria-label="Combat log"
      aria-live="off"
      tabIndex={0}
      className={`relative overflow-y-auto text-sm ${className}`}
      onScroll={({ currentTarget }) => setScrolledBack(currentTarget.scrollTop > SCROLLED_BACK_PX)}
    >
      {isScrolledBack && (
        <div className="sticky top-0 z-1 flex h-0 items-start justify-center">
          <Button variant="primary" size="small" icon={ArrowUp} onClick={showNewest}>
            Newest
          </Button>
        </div>
      )}
      {log.length === 0 && <p className="text-muted">Nothing has happened yet.</p>}
      <ol className="space-y-1.5">
        {[...log].reverse().map((line) => (
          <Line key={keyOf(line)} line={line} action={action} />
        ))}
      </ol>
    </div>
  );
}

type LineProps = { line: LogLine } & Pick<CombatLogProps, "action">;

const Line = memo(function Line({ line, action: Action }: LineProps): ReactNode {
  const textId = useId();
  return (
    <li className="group flex gap-2">
      <span className="w-7 shrink-0 text-xs leading-5 text-muted tabular-nums">
        {line.round > 0 && `R${line.round}`}
      </span>
      <span id={textId} className="min-w-0 wrap-anywhere">
        {line.text}
      </span>
      {Action && <Action line={line} textId={textId} />}
    </li>
  );
});
