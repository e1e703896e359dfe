import { useEffect, useState } from "react";

import { hasCode, type Invitation } from "../../connection";
import { api } from "../controls/api";
import { inWords } from "../controls/rejections/inWords";

const REFRESH_MS = 2_000;

interface InvitationState {
  invitation?: Invitation;
  /** The invitation was replaced, or its table deleted. */
  isVoid?: boolean;
  trouble?: string;
}

/** Kept fresh, as the DM may still be adding the party while players scan the code. */
export function useInvitation(tableId: string, inviteToken: string): InvitationState {
  const [state, setState] = useState<InvitationState>({});

  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout>;

    async function refresh(): Promise<void> {
      try {
        setState({ invitation: await api.invitation(inviteToken, tableId) });
      } catch (error) {
        if (hasCode(error, "unauthorized") || hasCode(error, "forbidden")) {
          return setState({ isVoid: true });
        }
        setState(({ invitation }) => ({ invitation, trouble: inWords(error) }));
      }
      if (isCurrent) timer = setTimeout(refresh, REFRESH_MS);
    }

    void refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [tableId, inviteToken]);

  return state;
}
