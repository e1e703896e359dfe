import { useEffect, useState } from "react";

import type { CharacterPreview } from "../../../../connection";
import { api } from "../../api";
import { inWords } from "../../rejections/inWords";
import { characterOf, formLabel, type Draft } from "./draft";

const TYPING_PAUSE_MS = 150;

interface Preview {
  preview?: CharacterPreview;
  /** Why the draft makes no character. */
  trouble?: string;
}

/** The server's figures for a draft. The last ones stay up until the next arrive. */
export function usePreview(draft: Draft | undefined): Preview {
  const [state, setState] = useState<Preview>({});
  // A name and spells change no figure, and the name may be typed last.
  const aside = { name: "Unnamed", spells: undefined, unpreparedSpells: undefined };
  const asked = draft && JSON.stringify({ ...draft, ...aside });

  useEffect(() => {
    if (!asked) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      try {
        const preview = await api.previewCharacter(characterOf(JSON.parse(asked) as Draft));
        if (isCurrent) setState({ preview });
      } catch (error) {
        if (isCurrent) setState({ trouble: inWords(error, formLabel) });
      }
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [asked]);

  return asked ? state : {};
}
