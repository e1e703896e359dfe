import { useState } from "react";

import type { SeenEvent } from "../../../connection";
import { useTableEvents } from "../../controls/table/useTable";

const REVISIONS: SeenEvent["type"][] = ["Amended", "GameReturned", "Undone", "Redone"];

/** Changes whenever the amendments that stand may have, and with them frames and recaps. */
export function usePastVersion(): number {
  const [version, setVersion] = useState(0);
  useTableEvents(({ type }) => {
    if (REVISIONS.includes(type)) setVersion((old) => old + 1);
  });
  return version;
}
