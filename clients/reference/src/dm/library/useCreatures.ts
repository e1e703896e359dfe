import { useCallback } from "react";

import type { Creature } from "../../../connection";
import { useFetched } from "../../controls/table/useFetched";
import { useLibrary } from "./useLibrary";

/** Those of these that the bestiary or the library still has. */
export function useCreatures(ids: string[]): Creature[] {
  const library = useLibrary();
  const wanted = JSON.stringify(ids);
  const load = useCallback(async () => {
    const asked = (JSON.parse(wanted) as string[]).map((id) => library.creature(id));
    const answers = await Promise.allSettled(asked);
    return answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  }, [library, wanted]);
  return useFetched(load).value ?? [];
}
