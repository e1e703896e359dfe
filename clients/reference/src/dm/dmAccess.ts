import { createContext, useContext } from "react";

import type { LinkName } from "../../connection";

/** What the tracker needs for the HTTP routes that only a DM may call. */
export interface DmAccess {
  tableId: string;
  token: string;
  replaceLink(link: LinkName): Promise<void>;
}

export const DmAccessContext = createContext<DmAccess | undefined>(undefined);

export function useDmAccess(): DmAccess {
  const access = useContext(DmAccessContext);
  if (!access) throw new Error("This component belongs inside the DM's page.");
  return access;
}
