import { useEffect, useRef, useState } from "react";

import { inWords } from "../controls/rejections/inWords";
import { useTableState } from "../controls/table/useTable";

export interface Fetched<Value> {
  /** The latest answer, which stays while the next is on its way. */
  value?: Value;
  failure?: string;
  /** Whether the answer came from the `load` of this render. */
  isCurrent: boolean;
}

type Answer<Value> = Omit<Fetched<Value>, "isCurrent"> & { from?: unknown };

/**
 * Calls `load` again when it or `version` changes, and after a reconnection or rollback. One
 * request runs at a time and overtaken ones are never sent, so dragging or typing can't flood the
 * server.
 */
export function useFetched<Value>(load: () => Promise<Value>, version?: unknown): Fetched<Value> {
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
        setAnswer({ from: load, failure: inWords(error) });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [load, version, isLive, welcomes]);

  return { value: answer.value, failure: answer.failure, isCurrent: answer.from === load };
}
