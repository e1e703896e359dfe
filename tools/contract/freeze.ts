// Makes today's contract the released one, with a line for each route and definition.
import { writeFileSync } from "node:fs";

import { currentContract, RELEASED_FILE } from "./contract";

function inLines<Value>(record: object, write: (value: Value) => string): string {
  const lines = Object.entries(record).map(([key, value]) => `"${key}":${write(value)}`);
  return `{\n${lines.join(",\n")}\n}`;
}

const text = inLines(currentContract(), (part: object) => inLines(part, JSON.stringify));
writeFileSync(RELEASED_FILE, `${text}\n`);
