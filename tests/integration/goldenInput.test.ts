// Character files and malformed JSON are answered as a release answered them.
import { readFileSync } from "node:fs";

import { afterAll, beforeAll, describe, expect, test } from "vitest";

import { answersFor } from "../../tools/golden/characterFiles";
import { answersTo } from "../../tools/golden/malformedJson";
import { Server } from "../browser/harness/server";
import { Table } from "../browser/harness/table";
import { formatsWith, pathOf, rows } from "./harness/golden";

/** The path of every key, in the order written. */
const keyPaths = (value: unknown, parent = ""): string[] =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, part]) => [
    `${parent}/${key}`,
    ...keyPaths(part, `${parent}/${key}`),
  ]);

let server: Server;
beforeAll(async () => void (server = await Server.launch()));
afterAll(() => server.dispose());

describe.each(formatsWith("characters/answers.jsonl"))("%s", (format) => {
  test.each(rows(format, "characters/answers.jsonl"))("the file $name", async (recorded) => {
    const bytes = readFileSync(pathOf(format, `characters/${recorded.name}`));
    const { answers } = await answersFor(server, bytes, recorded.character);
    expect(answers).toMatchObject(recorded.answers);
    const order = keyPaths(recorded.answers);
    expect(keyPaths(answers).filter((path) => order.includes(path))).toEqual(order);
  });
});

describe.each(formatsWith("malformed.jsonl"))("%s", (format) => {
  test.each(rows(format, "malformed.jsonl"))("the JSON $name", async ({ bytes, answers }) => {
    const table = await Table.create(server);
    const links = { tableId: table.id, tokens: { dm: table.keys.dmToken } };
    const got: any = await answersTo(server, links, bytes);
    expect(got).toMatchObject(answers);
    // An id where there was none is no mere addition: it settles a client's command.
    expect([got.http.body.id, got.socket?.id]).toEqual([answers.http.body.id, answers.socket?.id]);
  });
});
