// The shapes of the golden files, shared by the recorder and the tests.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import type { Command } from "../../clients/reference/connection";

export type Viewer = "dm" | "player" | "spectator";

/** One command of a conversation, its answer, and the update that each viewer got, if any. */
export interface Exchange {
  who: Viewer | "invite";
  sends: Command;
  /** In base64, the picture that was uploaded to get the command's `pictureId`. */
  picture?: string;
  answer: unknown;
  updates: Partial<Record<Viewer, unknown>>;
}

export interface TableLinks {
  tableId: string;
  tokens: Partial<Record<Viewer | "invite", string>>;
}

/** A word of a Redis command. A picture's bytes aren't text. */
export type RedisWord = string | { base64: string };

export const formatNumber = (folder: string): number => Number(folder.split("-").at(-1));

export const CHECKSUMS_FILE = "SHA256SUMS";

export const jsonLines = (rows: unknown[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** A line for each file under `folder`, as `sha256sum` writes them. */
export function checksums(folder: string): string {
  return (readdirSync(folder, { recursive: true }) as string[])
    .filter((name) => name !== CHECKSUMS_FILE && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => {
      const hash = createHash("sha256").update(readFileSync(join(folder, name)));
      return `${hash.digest("hex")}  ${name}\n`;
    })
    .join("");
}
