import type { TableKeys } from "../../connection";

/** Stays on this page's own address, which is known to work from this device. */
export function openTracker({ tableId, dmToken }: TableKeys): void {
  location.assign(`/dm/${tableId}#${dmToken}`);
}
