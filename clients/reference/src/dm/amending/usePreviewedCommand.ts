import { useCallback } from "react";

import type { PastCommand, Preview } from "../../../connection";
import { api } from "../../controls/api";
import { useFetched } from "../../controls/table/useFetched";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";
import { useDmAccess } from "../dmAccess";

export interface PreviewedCommand {
  /** The latest, which stays while the next is on its way. */
  preview?: Preview;
  isCurrent: boolean;
  /** Why the server wouldn't do it, or didn't. */
  refusal?: string;
  /** Resolves to whether it was applied. */
  confirm(): Promise<boolean>;
  refuse(words: string): void;
  dismiss(): void;
}

/**
 * Previews a memoized command, and again whenever the game moves on. What is confirmed is refused
 * if the game has moved on since the preview that is on show.
 */
export function usePreviewedCommand(command: PastCommand | undefined): PreviewedCommand {
  const { tableId, token } = useDmAccess();
  const newestStepId = useView((view) => view.undoStepId);
  const load = useCallback(
    async () => command && api.preview(token, tableId, command),
    [token, tableId, command],
  );
  const { value: preview, failure, isCurrent } = useFetched(load, newestStepId);
  const { send, busy, rejection, refuse, dismiss } = useRefusableCommand();

  async function confirm(): Promise<boolean> {
    if (!command || busy) return false;
    return send({ ...command, afterStepId: preview?.afterStepId ?? newestStepId });
  }

  return { preview, isCurrent, refusal: rejection ?? failure, confirm, refuse, dismiss };
}
