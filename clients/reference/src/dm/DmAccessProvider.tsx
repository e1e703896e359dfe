import { useMemo, useState, type ReactNode } from "react";

import { api } from "../controls/api";
import { remember } from "../controls/links/deviceMemory";
import { useConnection } from "../controls/table/useTable";
import { DmAccessContext, type DmAccess } from "./dmAccess";

interface DmAccessProviderProps {
  tableId: string;
  /** The token that the page was opened with. */
  linkToken: string;
  children: ReactNode;
}

/** Holds the DM's token, which changes under the open tracker when this page replaces it. */
export function DmAccessProvider(props: DmAccessProviderProps): ReactNode {
  const { tableId, linkToken, children } = props;
  const connection = useConnection();
  const [token, setToken] = useState(linkToken);

  const access = useMemo((): DmAccess => {
    async function takeNewToken(): Promise<string> {
      const { dmToken } = await api.replaceLink(token, tableId, "dm");
      remember(`dm:${tableId}`, dmToken);
      setToken(dmToken);
      return dmToken;
    }
    return {
      tableId,
      token,
      async replaceLink(link) {
        if (link === "dm") await connection.changeToken(takeNewToken);
        else await api.replaceLink(token, tableId, link);
      },
    };
  }, [connection, tableId, token]);

  return <DmAccessContext value={access}>{children}</DmAccessContext>;
}
