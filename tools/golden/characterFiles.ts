// Character files, clean and as people write them, and what the program makes of each.
import { spawnSync } from "node:child_process";

import { PROGRAM, type Server } from "../../tests/browser/harness/server";

const FIFTH = `"ruleset": "5e", "name": "Zoë", "species": "half-elf", "class": "bard", "level": 3,
 "xp": 2700, "abilities": {"STR": 8, "DEX": 14, "CON": 13, "INT": 10, "WIS": 12, "CHA": 15},
 "speciesChoices": ["CON", "WIS"], "skills": ["persuasion"], "weapons": ["rapier"]`;
const BASIC = `"name": "Renée", "race": "elf", "class": "thief", "level": 1, "xp": 1300, "hp": 4`;
const UNKNOWN = String.raw`"zeal": {"z": [1, {"b": null, "a": true}], "a": {}}, "weight": 61.5,
 "purse": [0.1, -2.50, 1e3, 1.25E-7, 4294967296], "motto": "\"On\"\n\t\\ \/ \u00e9 \ud83d\udc09"`;
const LATER = `"edition": "5e", "classes": "Fighter 3", "feats": "none yet", "background": 7`;

const object = (...members: string[]): string => `{${members.join(",\n ")}}\n`;
const utf8 = (text: string): Buffer => Buffer.from(text);
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

const habits = (members: string): Record<string, Buffer> => ({
  clean: utf8(object(members)),
  "trailing-commas": utf8(`{${members}, "pets": ["owl", "a, ]",],\n}`),
  "bom-crlf": utf8(`\ufeff${object(members).replaceAll("\n", "\r\n")}`),
  "utf-16le": utf16(`\ufeff${object(members)}`),
  "utf-16be-no-bom": utf16(object(members)).swap16(),
  "windows-1252": Buffer.from(object(members, '"note": "\x93owes\x94 5\x80"'), "latin1"),
  "unknown-fields": utf8(object('"player": "Robin"', members, UNKNOWN)),
  "later-keys": utf8(object(members, LATER)),
});

const named = (prefix: string, files: Record<string, Buffer>): [string, Buffer][] =>
  Object.entries(files).map(([name, bytes]) => [`${prefix}-${name}.json`, bytes]);

export const CHARACTER_FILES: [string, Buffer][] = [
  ...named("5e", {
    ...habits(FIFTH),
    fenced: utf8(`\`\`\`json\n${object(FIFTH)}\`\`\`\n`),
    "odd-keys": utf8(`{"RuleSet": "5E", "Name": "Tor", "SPECIES": "Half Orc", "Class": "FIGHTER",
 "Level": "4", "XP": 6500, "Armor Bonus": 6, "speed-override": 25, "special_abilities": ["Grit"],
 "Abilities": {"Strength": "16", "dex": 12, "Con": 14, "intelligence": 8, "WIS": 10, "cha": 9}}`),
  }),
  ...named("basic", {
    ...habits(BASIC),
    "odd-keys": utf8(`{"Name": "Ash", "RACE": "Human", "Class": "Magic User", "Level": "2",
 "XP": "5000", "HP": 6, "Special Abilities": ["Reads runes"], "abilities": {"Intelligence": 16}}`),
    "every-field": utf8(`{"name": "Odo", "race": "dwarf", "class": "cleric", "level": 2, "xp": 3000,
 "abilities": {"STR": 13, "DEX": 10, "CON": 13, "INT": 9, "WIS": 16, "CHA": 11}, "hp": 9, "ac": 15,
 "ability_mods": {"STR": 2, "CON": 1}, "attack_bonus": 9, "saving_throws": {}, "spell_slots": {},
 "thief_skills": null, "turn_undead": {}, "inventory": ["dagger", "rope"], "speed_override": 20}`),
  }),
  ...named("refused", {
    comment: utf8(`{${BASIC} // a note\n}`),
    truncated: utf8(`{${BASIC}, "pets": [`),
    "extra-data": utf8(object(BASIC) + object(BASIC)),
    "fractional-level": utf8(object(BASIC.replace('"level": 1', '"level": 1.5'))),
    array: utf8("[]"),
  }),
];

/** JSON inside the string `otherFields` is parsed too, since its spelling is no promise. */
const parse = (text: string): unknown =>
  JSON.parse(text, (key, value) => (key === "otherFields" ? JSON.parse(value) : value));

function command(args: string[], input: Buffer): unknown {
  const { status, stdout, stderr } = spawnSync(PROGRAM, args, { input, encoding: "utf8" });
  return status === 0 ? { status, output: parse(stdout) } : { status, stderr };
}

async function post(server: Server, route: string, body: Buffer | string) {
  const url = `${server.loopback}/api/characters/${route}`;
  const response = await fetch(url, { method: "POST", body: new Uint8Array(Buffer.from(body)) });
  return { status: response.status, text: await response.text() };
}

/** `character` is what to make a file of: by default, what was just read. */
export async function answersFor(server: Server, bytes: Buffer, character?: unknown) {
  const read = await post(server, "read", bytes);
  character ??= (JSON.parse(read.text) as { character?: unknown }).character;
  const file = character ? await post(server, "file", JSON.stringify({ character })) : undefined;
  const answers = {
    sheet: command(["sheet", "-"], bytes),
    levelUp: command(["level-up", "-", "--seed", "42"], bytes),
    read: { status: read.status, body: parse(read.text) },
    file: file && { status: file.status, body: parse(file.text) },
  };
  return { character, answers };
}
