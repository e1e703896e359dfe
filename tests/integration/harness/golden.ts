import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import type { RedisWord } from "../../../tools/golden/files";
import { correctedFormat1 } from "./corrections";
import { Redis } from "./redis";

export const FORMATS = readdirSync("tests/golden");

export const pathOf = (format: string, name = "") => `tests/golden/${format}/${name}`;

export function read(format: string, name: string): string {
  const bytes = readFileSync(pathOf(format, name));
  return String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

export const rows = (format: string, name: string): any[] =>
  read(format, name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, format === "format-1" ? correctedFormat1 : undefined));

/** A release leaves out the inputs that an earlier one recorded. */
export const formatsWith = (name: string) =>
  FORMATS.filter((format) => existsSync(pathOf(format, name)));

export const scenesOf = (format: string) =>
  readdirSync(pathOf(format, "commands")).map((name) => `commands/${name}`);

/** A new Redis that has run these commands. Piped, since a snapshot outgrows an argument. */
export async function redisWith(commands: RedisWord[][]): Promise<Redis> {
  const redis = await Redis.launch();
  const bulk = (word: RedisWord) => {
    const bytes = typeof word === "string" ? Buffer.from(word) : Buffer.from(word.base64, "base64");
    return [Buffer.from(`$${bytes.length}\r\n`), bytes, Buffer.from("\r\n")];
  };
  const input = Buffer.concat(
    commands.flatMap((words) => [Buffer.from(`*${words.length}\r\n`), ...words.flatMap(bulk)]),
  );
  const url = redis.url.replace("//:", "//default:");
  execFileSync("redis-cli", ["-u", url, "--no-auth-warning", "--pipe"], { input });
  return redis;
}
