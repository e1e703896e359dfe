import type { ActionView } from "../../../connection";
import { useView } from "../../controls/table/useTable";

/** Those of an action's situations that are features of the character, unlike cover. */
export function useOwnSituations(id: string, { situations }: ActionView): string[] {
  const traits = useView((view) => view.characters[id]?.sheet.fifthEdition?.traits);
  return situations.filter((name) => traits?.some((trait) => trait.name === name));
}
