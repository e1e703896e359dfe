import { useState } from "react";

import { hasCode, type SeatRequest } from "../../connection";
import { api } from "../controls/api";
import { forget, recall, remember } from "../controls/links/deviceMemory";

export type SeatWish = Pick<SeatRequest, "combatantId" | "asksFor">;

export interface SeatTaking {
  /** Resolves to the seat's token. */
  takeSeat(name: string, wish: SeatWish): Promise<string>;
  /** What was last asked for, if no answer came. The server may have granted it. */
  unanswered?: SeatWish;
}

interface SentRequest {
  id: string;
  wish: SeatWish;
}

// Whoever knows the id can fetch the seat's token, so it must be unguessable.
function newRequestId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Keeps a request's id until it is answered, even over a reload, so a retry gets the same seat. */
export function useSeatTaking(tableId: string, inviteToken: string): SeatTaking {
  const key = `seatRequest:${tableId}`;
  const lastSent = (): SentRequest | undefined => {
    const stored = recall(key);
    return stored ? (JSON.parse(stored) as SentRequest) : undefined;
  };
  const [unanswered, setUnanswered] = useState(() => lastSent()?.wish);

  async function takeSeat(name: string, wish: SeatWish): Promise<string> {
    const id = lastSent()?.id ?? newRequestId();
    remember(key, JSON.stringify({ id, wish }));
    setUnanswered(wish);
    try {
      const { token } = await api.takeSeat(inviteToken, tableId, { id, name, ...wish });
      forget(key);
      return token;
    } catch (error) {
      // These come from the table itself, which has then no seat for this id.
      if ((["conflict", "not_found", "forbidden"] as const).some((code) => hasCode(error, code))) {
        forget(key);
        setUnanswered(undefined);
      }
      throw error;
    }
  }

  return { takeSeat, unanswered };
}
