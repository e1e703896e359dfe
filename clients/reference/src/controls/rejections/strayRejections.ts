import { useSyncExternalStore } from "react";

import type { Command, View } from "../../../connection";
import { inWords } from "./inWords";
import { commandInWords } from "./protocolWords";

export interface StrayRejection {
  key: number;
  words: string;
}

const listeners = new Set<() => void>();
const reported = new WeakSet<object>();
let strays: readonly StrayRejection[] = [];
let nextKey = 0;

function show(next: readonly StrayRejection[]): void {
  strays = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function isReportedAsStray(error: unknown): boolean {
  return error instanceof Error && reported.has(error);
}

/** For a refusal whose sender has moved on, or whose control is gone. It stays until dismissed. */
export function reportStrayRejection(error: unknown, command: Command, view?: View): void {
  if (isReportedAsStray(error)) return;
  if (error instanceof Error) reported.add(error);
  const words = `${commandInWords(command, view)}: ${inWords(error)}`;
  show([...strays, { key: nextKey++, words }]);
}

export function dismissStrayRejection(stray: StrayRejection): void {
  show(strays.filter((each) => each !== stray));
}

export function useStrayRejections(): readonly StrayRejection[] {
  return useSyncExternalStore(subscribe, () => strays);
}
