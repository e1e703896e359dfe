import { useEffect, useState } from "react";

import type { TableKeys } from "../../../connection";
import { api } from "../../controls/api";
import { inWords } from "../../controls/rejections/inWords";
import { useTableEvents, useTableState } from "../../controls/table/useTable";
import { useDmAccess } from "../dmAccess";

interface FetchedKeys {
  keys?: TableKeys;
  failure?: string;
}

/** The table's links and tokens, fetched again whenever one may have been replaced. */
export function useTableKeys(): FetchedKeys {
  const { tableId, token } = useDmAccess();
  const isLive = useTableState((state) => state.status === "live");
  const welcomes = useTableState((state) => state.welcomes);
  const [replacements, setReplacements] = useState(0);
  const [fetched, setFetched] = useState<FetchedKeys>({});

  useTableEvents((event) => {
    if (event.type === "LinkRotated") setReplacements((count) => count + 1);
  });

  useEffect(() => {
    if (!isLive) return;
    let isWanted = true;
    api.tableKeys(token, tableId).then(
      (keys) => {
        if (isWanted) setFetched({ keys });
      },
      (error: unknown) => {
        if (isWanted) setFetched({ failure: inWords(error) });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [tableId, token, isLive, welcomes, replacements]);

  if (!isLive && !fetched.keys) return { failure: "This will show once the connection is back." };
  return fetched;
}
