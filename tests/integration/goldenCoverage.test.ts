// The golden files hold all that was released, and never change.
import { readFileSync } from "node:fs";

import { describe, expect, test } from "vitest";

import { checksums, CHECKSUMS_FILE } from "../../tools/golden/files";
import { FORMATS, pathOf, read, rows, scenesOf } from "./harness/golden";

const released = JSON.parse(readFileSync("schemas/released/contract.json", "utf8"));

/** The types of a released union that no value has, and the fields of those that have none. */
function unused(union: any, values: any[]): string[] {
  return union.oneOf.flatMap(({ properties }: any) => {
    const type = properties.type.const;
    const samples = values.filter((value) => value.type === type);
    return Object.keys(properties)
      .filter((field) => !samples.some((sample) => field in sample))
      .map((field) => `${type}.${field}`);
  });
}

const stored = (format: string, suffix: string) =>
  rows(format, "stored/redis.jsonl.gz").filter(([, key]) => key.endsWith(suffix));
const afterPrefix = (entry: string) => JSON.parse(entry.slice(entry.indexOf("{")));
const eventsOf = (format: string) =>
  stored(format, ":log").flatMap((command) => afterPrefix(command.at(-1)).events ?? []);
const exchanges = FORMATS.flatMap((format) => scenesOf(format).flatMap((it) => rows(format, it)));

test("every released command is sent, with each of its fields", () => {
  const commands = exchanges.map(({ sends }) => sends);
  expect(unused(released["protocol.schema.json"].Command, commands)).toEqual([]);
});

test("every released event is stored, with each of its fields", () => {
  expect(unused(released["commit.schema.json"].Event, FORMATS.flatMap(eventsOf))).toEqual([
    // Only a table's 2,001st amendment has it.
    "Amended.forgottenId",
  ]);
});

test("every released event is seen, with each of its fields", () => {
  const updates = exchanges.flatMap((exchange) => Object.values<any>(exchange.updates));
  const seen = updates.flatMap((update) => update.events);
  expect(unused(released["protocol.schema.json"].SeenEvent, seen)).toEqual([
    // It takes 1,001 effects, whose updates run to megabytes. The long table stores the event.
    "ManyEffectsEnded.type",
    "ManyEffectsEnded.combatantId",
    // These are wording, so they aren't recorded.
    "DiceRolled.label",
    "DiceRolled.explanation",
    "SaveForced.label",
    "SaveResolved.label",
    "ActionNoted.text",
  ]);
});

test.each(["Undone", "Redone"])("stored %s steps hold every part of a game", (type) => {
  const edits = FORMATS.flatMap(eventsOf)
    .filter((event) => event.type === type)
    .map((event) => event.step.restores);
  const parts = Object.keys(released["commit.schema.json"].GameEdit.properties);
  const isHeld = (part: any) => part && Object.keys(part).length > 0;
  expect(parts.filter((part) => !edits.some((edit) => isHeld(edit[part])))).toEqual([]);
});

describe.each(FORMATS)("%s", (format) => {
  test("its files have the bytes that were recorded", () => {
    expect(checksums(pathOf(format))).toBe(read(format, CHECKSUMS_FILE));
  });

  test("its snapshots hold a keyframe, and a fight with everything pending", () => {
    const snapshots = stored(format, ":snapshots");
    expect(snapshots.some(([, , field]) => field !== "latest")).toBe(true);

    const { tableId } = JSON.parse(read(format, "stored/links.json"))["paused-fight"];
    const { game } = afterPrefix(snapshots.find(([, key]) => key.includes(tableId))[3]).table.state;
    const combatants: any[] = game.combatants.items;
    const prompts = combatants.flatMap((each) => each.prompts ?? []);
    expect(new Set(prompts.map(({ kind }) => kind))).toEqual(
      new Set(["save", "concentration", "effect", "defense"]),
    );
    for (const field of ["withheld", "failedWith", "dmOnly", "blow", "effect"])
      expect(
        prompts.some((prompt) => prompt[field]),
        field,
      ).toBe(true);
    const effects = combatants.flatMap((each) => each.effects ?? []);
    for (const field of ["expiry", "lapsed", "secret", "saveToEnd", "concentrationOf"])
      expect(
        effects.some((effect) => effect[field]),
        field,
      ).toBe(true);
    // How each format notes that the DM has stepped back.
    if (format === "format-1") expect(game.turn.furthest).toBeDefined();
    else expect(combatants.find(({ name }) => name === "Lurker").turns.startedRound).toBe(2);
    expect(combatants.find(({ id }) => id === game.turn.actual.activeId).hidden).toBe(true);
  });
});
