import { nameInWords } from "../rejections/protocolWords";

export interface Difference {
  label: string;
  theirs: string;
  mine: string;
}

const isRecord = (value: unknown): value is object => typeof value === "object" && value !== null;

function textOf(value: unknown): string {
  if (value === true) return "Yes";
  if (value === false || value === undefined) return "";
  return Array.isArray(value) ? value.join(", ") : String(value);
}

/** Every figure and text in a value, by the steps that lead to it. */
function leavesOf(value: unknown, steps: string[] = []): [label: string, text: string][] {
  const isList = Array.isArray(value);
  if (!isRecord(value) || (isList && !value.some(isRecord))) {
    return [[steps.join(" · "), textOf(value)]];
  }
  return Object.entries(value).flatMap(([key, part]) =>
    leavesOf(part, [...steps, isList ? `${Number(key) + 1}` : nameInWords(key)]),
  );
}

/** Where two versions of one thing disagree. What is absent counts as empty. */
export function differences(theirs: object, mine: object): Difference[] {
  const [their, my] = [new Map(leavesOf(theirs)), new Map(leavesOf(mine))];
  return [...new Set([...my.keys(), ...their.keys()])]
    .map((label) => ({ label, theirs: their.get(label) ?? "", mine: my.get(label) ?? "" }))
    .filter((row) => row.theirs !== row.mine);
}
