import { useCallback, useState, type Dispatch, type SetStateAction } from "react";

import { useView } from "../../controls/table/useTable";
import { rowOf } from "../row/rowFocus";

export type PanelContent =
  | { kind: "log" | "players" | "party"; combatantId?: undefined }
  | { kind: "statBlock" | "status" | "details"; combatantId: string };

export interface Panel {
  /** Without it, a wide screen shows the log and a narrow one no panel. */
  content?: PanelContent;
  /** Shows it, or closes the panel if that is what it shows. */
  toggle(content: PanelContent): void;
  show: Dispatch<SetStateAction<PanelContent | undefined>>;
  close(): void;
}

export function usePanel(): Panel {
  const [chosen, show] = useState<PanelContent>();
  const hasLeft = useView(({ combatants }) =>
    chosen?.combatantId === undefined ? false : !(chosen.combatantId in combatants),
  );
  if (hasLeft) show(undefined);

  const chosenId = chosen?.combatantId;
  const close = useCallback(() => {
    // Leaving a field saves it, and a keyboard goes back to where it came from.
    if (chosenId && document.activeElement?.closest("aside")) rowOf(chosenId)?.focus();
    show(undefined);
  }, [chosenId]);
  const toggle = useCallback((next: PanelContent) => {
    show((now) =>
      now?.kind === next.kind && now.combatantId === next.combatantId ? undefined : next,
    );
  }, []);
  return { content: hasLeft ? undefined : chosen, toggle, show, close };
}
