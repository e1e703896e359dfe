import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { corrected } from "./corrections";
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
    .map((line) => JSON.parse(line, corrected));

export const scenesOf = (format: string) =>
  readdirSync(pathOf(format, "commands")).map((name) => `commands/${name}`);

/** A new Redis that has run these commands. Piped, since a snapshot outgrows an argument. */
export async function redisWith(commands: string[][]): Promise<Redis> {
  const redis = await Redis.launch();
  const bulk = (word: string) => `$${Buffer.byteLength(word)}\r\n${word}\r\n`;
  const input = commands.map((words) => `*${words.length}\r\n${words.map(bulk).join("")}`).join("");
  const url = redis.url.replace("//:", "//default:");
  execFileSync("redis-cli", ["-u", url, "--no-auth-warning", "--pipe"], { input });
  return redis;
}
