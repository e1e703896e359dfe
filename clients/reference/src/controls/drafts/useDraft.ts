import { useState, useSyncExternalStore } from "react";

import type { Command } from "../../../connection";
import { keepDraft, keptDraft, watchDrafts } from "./keptDrafts";

export interface DraftKeeper {
  discard(): void;
  /** Notes the command that saves the draft, and returns it. */
  sendingAs(command: Command): Command;
}

type SetDraft<Value> = (next: Value | ((now: Value) => Value)) => void;

/**
 * State that outlasts its dialog and a reload, under a name that says what it is a draft of. It
 * must be plain data with no nulls. Nothing is kept until it is first set.
 */
export function useDraft<Value>(
  name: string,
  blank: Value | (() => Value),
): [Value, SetDraft<Value>, DraftKeeper] {
  const [untouched] = useState(blank);
  const read = (): Value => (keptDraft(name) as Value | undefined) ?? untouched;
  const keeper: DraftKeeper = {
    discard: () => keepDraft(name, undefined),
    sendingAs(command) {
      keepDraft(name, keptDraft(name), command);
      return command;
    },
  };
  const set: SetDraft<Value> = (next) =>
    keepDraft(name, next instanceof Function ? next(read()) : next);
  return [useSyncExternalStore(watchDrafts, read), set, keeper];
}
