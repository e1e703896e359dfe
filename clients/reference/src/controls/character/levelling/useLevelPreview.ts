import { useCallback, useState } from "react";

import type { Answer, Character, LevelPreview } from "../../../../connection";
import { api } from "../../api";
import { useSteadyListener } from "../../page/useSteadyListener";
import { useFetched } from "../../table/useFetched";
import { classesOf } from "../builder/classes";
import { editionOptions } from "../builder/editionOptions";
import { refusedAnswer } from "../choices/answers";

interface NextLevel {
  /** The last that succeeded. */
  preview?: LevelPreview;
  /** Of the advanced class's hit die. */
  sides?: number;
  failure?: string;
  isCurrent: boolean;
}

const loadOptions = api.characterOptions.bind(api);

/** `onStray` hears of an answer that no longer fits, as when the feat that asked for it is gone. */
export function useLevelPreview(
  character: Character,
  classId: string | undefined,
  answers: Answer[],
  onStray: (answer: Answer) => void,
): NextLevel {
  const drop = useSteadyListener(onStray);
  const load = useCallback(async () => {
    try {
      return await api.previewLevel(character, { class: classId, answers });
    } catch (error) {
      const stray = answers[refusedAnswer(error) ?? -1];
      if (!stray) throw error;
      drop(stray);
    }
  }, [character, classId, answers, drop]);
  const { value, failure, isCurrent } = useFetched(load);
  const [preview, setPreview] = useState(value);
  if (value && value !== preview) setPreview(value);

  const options = useFetched(loadOptions).value;
  const id = classId ?? character.class;
  const sides =
    classesOf(character).find((each) => each.class === id)?.hitDie ??
    (options && editionOptions(character, options).classes.find((each) => each.id === id)?.hitDie);
  return { preview, sides, failure, isCurrent };
}
