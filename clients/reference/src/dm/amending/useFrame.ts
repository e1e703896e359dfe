import { useCallback } from "react";

import type { Audience, Frame } from "../../../connection";
import { api } from "../../controls/api";
import { useFetched, type Fetched } from "../../controls/table/useFetched";
import { useDmAccess } from "../dmAccess";
import { usePastVersion } from "./usePastVersion";

/** The table after the command at that position, with the amendments that stand now. */
export function useFrame(position: number, audience: Audience): Fetched<Frame> {
  const { tableId, token } = useDmAccess();
  const load = useCallback(
    () => api.frame(token, tableId, position, audience),
    [token, tableId, position, audience],
  );
  return useFetched(load, usePastVersion());
}
