import { createContext, useCallback, useContext, useEffect, useSyncExternalStore } from "react";

import type {
  CombatantView,
  SeenEvent,
  TableConnection,
  TableState,
  View,
} from "../../../connection";
import { useSteadyListener } from "../page/useSteadyListener";

export const ConnectionContext = createContext<TableConnection | undefined>(undefined);

export function useConnection(): TableConnection {
  const connection = useContext(ConnectionContext);
  if (!connection) throw new Error("This component belongs inside a TableProvider.");
  return connection;
}

function useFromConnection<Value>(read: (connection: TableConnection) => Value): Value {
  const connection = useConnection();
  const subscribe = useCallback((notify: () => void) => connection.subscribe(notify), [connection]);
  return useSyncExternalStore(subscribe, () => read(connection));
}

/**
 * Renders again only when the selected part changes. `select` must return a part of the state or
 * a plain value, never a new object or array.
 */
export function useTableState<Part>(select: (state: TableState) => Part): Part {
  return useFromConnection((connection) => select(connection.state));
}

/** The same for the view, which a TableProvider's children always have. */
export function useView<Part>(select: (view: View) => Part): Part {
  return useTableState((state) => select(state.view!));
}

export function useCombatant(id: string | undefined): CombatantView | undefined {
  return useView((view) => (id === undefined ? undefined : view.combatants[id]));
}

export function useUnansweredCount(): number {
  return useFromConnection((connection) => connection.unansweredCount);
}

/** Hears each live event. The listener needn't be stable between renders. */
export function useTableEvents(listener: (event: SeenEvent) => void): void {
  const connection = useConnection();
  const hear = useSteadyListener(listener);
  useEffect(() => connection.onEvent(hear), [connection, hear]);
}
