import { useEffect, useRef, useState } from "react";

import { inWords, type LabelOf } from "../rejections/inWords";
import { useTableState } from "./useTable";

export interface Fetched<Value> {
  /** The latest answer, which stays while the next is on its way. */
  value?: Value;
  failure?: string;
  /** Whether the answer came from the `load` of this render. */
  isCurrent: boolean;
}

type Answer<Value> = { from?: unknown; value?: Value; error?: unknown };

/**
 * Calls `load` again when it or `version` changes, and after a reconnection or rollback. One
 * request runs at a time and overtaken ones are never sent, so dragging or typing can't flood the
 * server.
 */
export function useFetched<Value>(
  load: () => Promise<Value>,
  version?: unknown,
  labelOf?: LabelOf,
): Fetched<Value> {
  const isLive = useTableState((state) => state.status === "live");
  const welcomes = useTableState((state) => state.welcomes);
  const [answer, setAnswer] = useState<Answer<Value>>({});
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    let isWanted = true;
    queue.current = queue.current.then(async () => {
      if (!isWanted) return;
      try {
        setAnswer({ from: load, value: await load() });
      } catch (error) {
        setAnswer({ from: load, error });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [load, version, isLive, welcomes]);

  const failure = "error" in answer ? inWords(answer.error, labelOf) : undefined;
  return { value: answer.value, failure, isCurrent: answer.from === load };
}
