import type { ActionView } from "../../../connection";
import { useView } from "../../controls/table/useTable";

const NOTHING: ActionView[] = [];

/** What a held combatant can do. */
export function useRepertoire(id: string): ActionView[] {
  return useView(({ actions }) => actions[id] ?? actions.anyone ?? NOTHING);
}
