import { mergePatch } from "./mergePatch.js";
import type { Presence } from "./messages.js";
import type { LogLine, Role, ServerMessage, View } from "./protocol.generated.js";

const LOG_LINES = 200;

/** `closed` is final: the server said not to retry, or the connection's owner closed it. */
export type ConnectionStatus = "connecting" | "live" | "reconnecting" | "closed";

export interface Closure {
  code: number;
  reason: string;
}

/** Never changed in place: each change gives a new object that shares the unchanged parts. */
export interface TableState {
  status: ConnectionStatus;
  closure?: Closure;
  role?: Role;
  seatId?: string;
  /** Absent until the first welcome, and kept while reconnecting. */
  view?: View;
  log: readonly LogLine[];
  /** Sent to the DM alone. */
  presence?: Presence;
  /** False while the server can't store changes. Sent to the DM alone. */
  saving: boolean;
}

export const initialTableState: TableState = { status: "connecting", log: [], saving: true };

export function stateAfter(state: TableState, message: ServerMessage): TableState {
  switch (message.type) {
    case "welcome": {
      const { role, seatId, view, log } = message;
      return { ...state, status: "live", role, seatId, view, log };
    }
    case "update":
      return {
        ...state,
        view: mergePatch(state.view, message.patch),
        log: message.log.length ? [...state.log, ...message.log].slice(-LOG_LINES) : state.log,
      };
    case "presence": {
      const { dms, spectators, seatIds } = message;
      return { ...state, presence: { dms, spectators, seatIds } };
    }
    case "storage":
      return { ...state, saving: message.saving };
    default:
      return state;
  }
}
