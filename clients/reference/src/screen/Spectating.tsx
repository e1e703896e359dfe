import type { ReactNode } from "react";

import { useLinkToken } from "../controls/links/useLinkToken";
import { Notice } from "../controls/page/Notice";
import { TableProvider } from "../controls/table/TableProvider";

interface SpectatingProps {
  tableId: string;
  whileConnecting?: ReactNode;
  children: ReactNode;
}

/** Connects with the spectator's link, and offers pairing when there is none that works. */
export function Spectating(props: SpectatingProps): ReactNode {
  const token = useLinkToken(`spectator:${props.tableId}`);
  const pair = (
    <a href="/screen" className="link text-lg">
      Pair this screen
    </a>
  );
  if (!token) {
    return (
      <Notice title="This page needs the spectator's link" action={pair}>
        Your DM can show it, or type in a code for you.
      </Notice>
    );
  }
  const refused = (
    <Notice title="This link no longer works" action={pair}>
      It was replaced, or its table was deleted.
    </Notice>
  );
  return <TableProvider token={token} whenRefused={refused} {...props} />;
}
