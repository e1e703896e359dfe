// JSON that is wrong or nearly so, and the exact answer to it over a socket and over HTTP.
import { isUtf8 } from "node:buffer";
import { once } from "node:events";

import WebSocket from "ws";

import type { Server } from "../../tests/browser/harness/server";
import type { TableLinks } from "./files";

/** Stands for what a socket's message has and a request's body lacks. */
const TYPE = "<type>";

const withCommand = (command: string): string => `{${TYPE}"id":"c1","command":${command}}`;
const named = (name: string): string => withCommand(`{"type":"RenameTable","name":${name}}`);
const withId = (id: string): string => `{${TYPE}"id":${id},"command":{"type":"Redo"}}`;
const amount = (value: string): string =>
  withCommand(`{"type":"ApplyDamage","combatantId":"nobody","amount":${value}}`);
const nested = (depth: number): string => named("[".repeat(depth - 2) + "]".repeat(depth - 2));
const effect = (members: string): string =>
  withCommand(`{"type":"AddEffect","combatantIds":["nobody"],"effect":{${members}}}`);
const GOOD = amount("1");

/** Each character is one byte. Those that can be read are refused by the table, so none applies. */
export const MALFORMED: Record<string, string> = {
  "well formed": GOOD,
  empty: "",
  "only spaces": " \n",
  "plain text": "hello",
  truncated: GOOD.slice(0, -1),
  "truncated in a string": `{${TYPE}"id":"c`,
  "extra data": `${GOOD} x`,
  "two documents": `${GOOD}{}`,
  "spaces around": ` \r\n${GOOD}\t\n`,
  "trailing comma": amount("1,"),
  comment: amount("1/* one */"),
  "single quotes": named("'a'"),
  "missing colon": `{${TYPE}"id" "c1"}`,
  "bad literal": named("tru"),
  "bad escape": named('"a\\qb"'),
  "bad hex escape": named('"\\u12G4"'),
  "lone leading surrogate": named('"\\ud83d"'),
  "lone trailing surrogate": named('"\\udc09"'),
  "leading surrogate, then a letter": named('"\\ud83d\\u0041"'),
  "raw line break in a string": named('"a\nb"'),
  "invalid UTF-8": named('"caf\xe9"'),
  "overlong UTF-8": named('"\xc0\xaf"'),
  "surrogate in UTF-8": named('"\xed\xa0\xbd"'),
  "byte order mark": `\xef\xbb\xbf${GOOD}`,
  "NUL in a string": named('"a\0b"'),
  "NUL at the end": `${GOOD}\0`,
  "NUL, then more": `${GOOD}\0x`,
  "nested 32 deep": nested(32),
  "nested 33 deep": nested(33),
  "nested 200 deep and never closed": "[".repeat(200),
  "duplicate key, the last one bad": amount('1,"amount":"x"'),
  "duplicate key, the first one bad": amount('"x","amount":1'),
  "duplicate id": withId('"first","id":"second"'),
  "an array": "[]",
  "a null": "null",
  "a number": "7",
  "no command": `{${TYPE}"id":"c1"}`,
  "a string for the command": withCommand('"Undo"'),
  "a command without a type": withCommand("{}"),
  "a number for the type": withCommand('{"type":7}'),
  "a missing field": withCommand('{"type":"RenameTable"}'),
  "a string for a number": amount('"7"'),
  "a boolean for a number": amount("true"),
  "a null for a number": amount("null"),
  "a number for a string": named("7"),
  "a number for a boolean": amount('1,"critical":1'),
  "a null for an optional field": amount('1,"critical":null'),
  "an object for a list": withCommand('{"type":"ReorderTie","combatantIds":{}}'),
  "a wrong item in a list": withCommand('{"type":"ReorderTie","combatantIds":["a",7]}'),
  "a wrong nested field": effect('"name":"a","until":{"combatantId":"a","edge":"middle"}'),
  "unknown field": amount('1,"colour":"red"'),
  "two unknown fields": amount('1,"zeal":1,"awe":2'),
  "unknown field, then a wrong type": withCommand('{"type":"RenameTable","zeal":1,"name":7}'),
  "unknown nested field": effect('"name":"a","colour":"red"'),
  "unknown outer field": withId('"c1","colour":"red"'),
  fraction: amount("7.5"),
  "whole float": amount("7.0"),
  exponent: amount("1e2"),
  "huge exponent": amount("1e999"),
  "negative zero": amount("-0"),
  negative: amount("-1"),
  "leading zero": amount("07"),
  "leading plus": amount("+7"),
  "bare point": amount("7."),
  NaN: amount("NaN"),
  "past 32 bits": amount("4294967297"),
  "past 63 bits": amount("9223372036854775808"),
  "past 64 bits": amount("18446744073709551617"),
  "below 64 bits": amount("-9223372036854775809"),
  "no id": `{${TYPE}"command":{"type":"Redo"}}`,
  "a number for the id": withId("7"),
  "an empty id": withId('""'),
  "a long id": withId(`"${"x".repeat(200)}"`),
  "an escaped id": withId('"\\u00e9\\"\\ud83d\\udc09","colour":1'),
  "the id after the fault": `{${TYPE}"command":{"type":"Undo","colour":1},"id":"late"}`,
};

async function overSocket(url: string, token: string, frame: Buffer): Promise<unknown> {
  const socket = new WebSocket(url);
  const answer = new Promise((resolve) => {
    socket.on("close", (closedWith) => resolve({ closedWith }));
    socket.on("message", (bytes) => {
      const message = JSON.parse(String(bytes)) as { type: string };
      if (message.type === "welcome") socket.send(frame, { binary: false });
      if (message.type === "reject" || message.type === "ack") resolve(message);
    });
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, token }));
  return answer.finally(() => socket.terminate());
}

export async function answersTo(server: Server, { tableId, tokens }: TableLinks, text: string) {
  const root = `${server.loopback}/api/tables/${tableId}`;
  const response = await fetch(`${root}/commands`, {
    method: "POST",
    headers: { Authorization: `Bearer ${tokens.dm}` },
    body: new Uint8Array(Buffer.from(text.replace(TYPE, ""), "latin1")),
  });
  const frame = Buffer.from(text.replace(TYPE, '"type":"command",'), "latin1");
  return {
    http: { status: response.status, body: (await response.json()) as unknown },
    // A text frame that isn't UTF-8 never reaches the JSON reader.
    socket: isUtf8(frame) ? await overSocket(`${root}/socket`, tokens.dm!, frame) : undefined,
  };
}
