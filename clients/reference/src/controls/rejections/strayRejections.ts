import { useEffect, useState } from "react";

import { inWords } from "./inWords";

const listeners = new Set<(words: string) => void>();

/** For a failure whose control is no longer on the page. The ConnectionBanner shows it. */
export function reportStrayRejection(error: unknown): void {
  for (const listener of listeners) listener(inWords(error));
}

export function useStrayRejection(): [rejection: string | undefined, dismiss: () => void] {
  const [rejection, setRejection] = useState<string>();
  useEffect(() => {
    listeners.add(setRejection);
    return () => void listeners.delete(setRejection);
  }, []);
  return [rejection, () => setRejection(undefined)];
}
