import { useMemo } from "react";

import { LibraryApi } from "../../../connection";
import { useDmAccess } from "../dmAccess";

export function useLibrary(): LibraryApi {
  const { token, tableId } = useDmAccess();
  return useMemo(() => new LibraryApi(location.origin, token, tableId), [token, tableId]);
}
