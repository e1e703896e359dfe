import { useEffect, useRef, useState } from "react";

import type { CharacterPreview, PreviewWishes } from "../../../../connection";
import { api } from "../../api";
import { useSteadyListener } from "../../page/useSteadyListener";
import { fieldOf, inWords } from "../../rejections/inWords";
import { useTableState } from "../../table/useTable";
import { characterOf, labelIn, type Draft } from "./draft";
import { changesBetween } from "./sheetEdit";

const TYPING_PAUSE_MS = 150;

interface Preview {
  /** The last that succeeded. */
  preview?: CharacterPreview;
  /** Why the draft makes no character. */
  trouble?: string;
}

/**
 * The server's figures and choices for a draft. `onGranted` hears how it met the wishes, unless the
 * draft has changed since, in which case it is asked again.
 */
export function usePreview(
  draft: Draft | undefined,
  wishes: PreviewWishes | undefined,
  onGranted: (changes: Partial<Draft>) => void,
): Preview {
  const [state, setState] = useState<Preview>({});
  const welcomes = useTableState((table) => table.welcomes);
  const grant = useSteadyListener(onGranted);
  const hasAsked = useRef(false);
  const isAnswered = useRef(false);
  // A name changes no figure, and may be typed last.
  const question = draft && JSON.stringify({ draft: { ...draft, name: "Unnamed" }, wishes });

  useEffect(() => {
    // The draft has only taken in the last reply, whose figures are still its own.
    const isEcho = isAnswered.current;
    isAnswered.current = false;
    if (!question || isEcho) return;
    const { draft, wishes } = JSON.parse(question) as { draft: Draft; wishes?: PreviewWishes };
    let isCurrent = true;

    async function ask(): Promise<void> {
      try {
        const asked = characterOf(draft);
        const preview = await api.previewCharacter(asked, wishes);
        if (!isCurrent) return;
        setState({ preview });
        if (!wishes) return;
        isAnswered.current = !wishes.suggest;
        grant(changesBetween(asked, preview.character, draft.method));
      } catch (error) {
        if (!isCurrent) return;
        // An earlier answer took that choice away, and nobody could take this one back.
        if (fieldOf(error)?.endsWith("].choice")) return grant({});
        const trouble = inWords(error, (field) => labelIn(draft, field));
        setState(({ preview }) => ({ preview, trouble }));
      }
    }

    const timer = setTimeout(ask, wishes || !hasAsked.current ? 0 : TYPING_PAUSE_MS);
    hasAsked.current = true;
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [question, welcomes, grant]);

  return question ? state : {};
}
