import { useEffect, useState } from "react";

import { recall, remember } from "./deviceMemory";
import { isAccepted, tokenInAddress, type TokenKey } from "./tokenKeys";

const ASK_AGAIN_MS = 3_000;

/**
 * The token of the link that opened this page, now or earlier. It leaves the address bar at once,
 * so that a shared screen doesn't show it. It replaces a remembered token only once the server has
 * accepted it, and if it is refused the page goes on with the remembered one.
 */
export function useLinkToken(key: TokenKey): string | undefined {
  const [token, setToken] = useState(() => tokenInAddress(key) ?? recall(key));

  useEffect(() => {
    let inQuestion: string | undefined;

    async function settle(offered: string): Promise<void> {
      const verdict = await isAccepted(key, offered).catch(() => undefined);
      if (offered !== inQuestion) return;
      if (verdict === undefined) setTimeout(() => void settle(offered), ASK_AGAIN_MS);
      else if (verdict) remember(key, offered);
      else setToken(recall(key));
    }

    function takeFromAddress(): void {
      const offered = tokenInAddress(key);
      if (!offered) return;
      history.replaceState(null, "", location.pathname + location.search);
      setToken(offered);
      inQuestion = offered;
      if ((recall(key) ?? offered) === offered) remember(key, offered);
      else void settle(offered);
    }

    takeFromAddress();
    // Opening a new link to the same page changes only the fragment, and doesn't reload.
    window.addEventListener("hashchange", takeFromAddress);
    return () => window.removeEventListener("hashchange", takeFromAddress);
  }, [key]);

  return token;
}
