import { useEffect, useState } from "react";

import { recall, remember } from "./deviceMemory";

/** Where a token is remembered: the host key, or one kind of access to one table. */
export type TokenKey = "host" | `${"dm" | "invite" | "seat" | "spectator"}:${string}`;

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

function takeToken(key: TokenKey): string | undefined {
  const fragment = location.hash.slice(1);
  if (fragment) {
    remember(key, decoded(fragment));
    history.replaceState(null, "", location.pathname + location.search);
  }
  return recall(key);
}

/**
 * The token of the link that opened this page, now or earlier. It leaves the address bar at once,
 * so that a shared screen doesn't show it.
 */
export function useLinkToken(key: TokenKey): string | undefined {
  const [token, setToken] = useState(() => takeToken(key));
  useEffect(() => {
    // Opening a new link to the same page changes only the fragment, and doesn't reload.
    const takeNewToken = (): void => setToken(takeToken(key));
    window.addEventListener("hashchange", takeNewToken);
    return () => window.removeEventListener("hashchange", takeNewToken);
  }, [key]);
  return token;
}
