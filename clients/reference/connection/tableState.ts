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
  /** Why the server turned the last socket away, as when a table is full. It is tried again. */
  busyReason?: string;
  role?: Role;
  seatId?: string;
  /** Absent until the first welcome, and kept while reconnecting. */
  view?: View;
  log: readonly LogLine[];
  /** Sent to the DM alone. */
  presence?: Presence;
  /** False while the server can't store changes. Sent to the DM alone. */
  saving: boolean;
  /** Counts the times that the view was replaced whole. What was fetched before may be stale. */
  welcomes: number;
  /** Rises when storage has lost the newest commands. Sent to the DM alone. */
  rollbacks: number;
}

export const initialTableState: TableState = {
  status: "connecting",
  log: [],
  saving: true,
  welcomes: 0,
  rollbacks: 0,
};

export function stateAfter(state: TableState, message: ServerMessage): TableState {
  switch (message.type) {
    case "welcome": {
      const { role, seatId, view, log } = message;
      const welcomes = state.welcomes + 1;
      return { ...state, status: "live", busyReason: undefined, role, seatId, view, log, welcomes };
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
    case "rollback":
      return { ...state, rollbacks: state.rollbacks + 1 };
    default:
      return state;
  }
}
