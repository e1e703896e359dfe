import { useCallback, useState } from "react";

import type { Edition, SeenEvent, Spell, SpellSummary } from "../../../connection";
import { useFetched, type Fetched } from "../table/useFetched";
import { useConnection, useTableEvents } from "../table/useTable";

const MAY_CHANGE_SPELLS: SeenEvent["type"][] = [
  "SpellsChanged",
  "GameReturned",
  "Undone",
  "Redone",
];

/** Changes whenever the table's own spells may have. */
export function useSpellsVersion(): number {
  const [version, setVersion] = useState(0);
  useTableEvents(({ type }) => {
    if (MAY_CHANGE_SPELLS.includes(type)) setVersion((old) => old + 1);
  });
  return version;
}

/** Every spell at this table, fetched once something shows them. */
export function useSpellList(edition: Edition): Fetched<SpellSummary[]> {
  const connection = useConnection();
  const load = useCallback(() => connection.spells().list(edition), [connection, edition]);
  return useFetched(load, useSpellsVersion());
}

export function useSpell(name: string, edition: Edition | "both"): Fetched<Spell> {
  const connection = useConnection();
  const load = useCallback(
    () => connection.spells().spell(name, edition),
    [connection, name, edition],
  );
  return useFetched(load, useSpellsVersion());
}
