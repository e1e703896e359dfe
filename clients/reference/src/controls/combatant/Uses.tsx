import type { ReactNode } from "react";

import type { Counter } from "../../../connection";
import { Tally } from "../forms/Tally";
import { useExpected } from "../table/useExpected";

interface UsesProps {
  counter: Counter;
  note?: string;
  change: (by: number) => Promise<unknown>;
}

/** What is left of one counter, to be set by hand. */
export function Uses({ counter, note, change }: UsesProps): ReactNode {
  const [left, expect] = useExpected(counter.left);
  return (
    <Tally
      label={counter.name}
      note={note}
      value={left}
      max={counter.max}
      onChange={(value) => expect(value, change(value - left))}
    />
  );
}
