import { hasCode } from "../../../connection";
import { api } from "../api";

/** Where a token is remembered: the host key, or one kind of access to one table. */
export type TokenKey = "host" | `${"dm" | "invite" | "seat" | "spectator"}:${string}`;

// A seat's link opens the same page as an invitation, so its fragment says which it is.
const SEAT_MARK = "seat=";

/** The link that puts whoever opens it in one seat. */
export function seatLink(inviteLink: string, seatToken: string): string {
  return new URL(`#${SEAT_MARK}${seatToken}`, inviteLink).href;
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** The token in the address bar, if it is of this key's kind. */
export function tokenInAddress(key: TokenKey): string | undefined {
  const fragment = decoded(location.hash.slice(1));
  const isSeat = fragment.startsWith(SEAT_MARK);
  if (isSeat !== key.startsWith("seat:")) return undefined;
  return fragment.slice(isSeat ? SEAT_MARK.length : 0) || undefined;
}

const ROLES: Record<string, string> = { dm: "dm", seat: "player", spectator: "spectator" };

/** Whether the server takes the token for what the key names. It rejects when it can't tell. */
export async function isAccepted(key: TokenKey, token: string): Promise<boolean> {
  const [kind = "", tableId = ""] = key.split(":");
  try {
    if (kind === "host") await api.listTables(token);
    else if (kind === "invite") await api.invitation(token, tableId);
    else return (await api.tableView(token, tableId)).role === ROLES[kind];
    return true;
  } catch (error) {
    if (hasCode(error, "unauthorized") || hasCode(error, "forbidden")) return false;
    throw error;
  }
}
