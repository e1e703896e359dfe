import { useCallback } from "react";

import { hasCode, type CreatureFilter, type CreatureList } from "../../../connection";
import { api } from "../../controls/api";
import { useFetched, type Fetched } from "../../controls/table/useFetched";
import { useLibrary } from "./useLibrary";

/** Where the DM is in the library. It outlasts a visit to the editor. */
export interface Browsing {
  shelf: "own" | "bundled";
  text: string;
  filter: CreatureFilter;
  pickedId?: string;
  /** What has just been saved or imported. */
  arrival?: { words: string; creatureId?: string };
}

export const OWN_SHELF: Browsing = { shelf: "own", text: "", filter: {} };

export function showing(creatureId: string | undefined, words: string): Browsing {
  return { ...OWN_SHELF, pickedId: creatureId, arrival: { words, creatureId } };
}

/** The creatures to list, fetched again whenever `version` changes. */
export function useShelf(browsing: Browsing, version: number): Fetched<CreatureList> {
  const { shelf, text, filter, arrival } = browsing;
  const library = useLibrary();
  const search = useCallback(async (): Promise<CreatureList> => {
    if (shelf === "bundled") return { creatures: await api.searchCreatures(text, filter) };
    const found = await library.searchOwn(text, filter);
    // A large library lists only its first few hundred, and what has just arrived may come later.
    const id = arrival?.creatureId;
    if (!id || found.creatures.some((creature) => creature.id === id)) return found;
    try {
      return { ...found, creatures: [await library.creature(id), ...found.creatures] };
    } catch (error) {
      if (hasCode(error, "not_found")) return found;
      throw error;
    }
  }, [library, shelf, text, filter, arrival]);
  return useFetched(search, version);
}
