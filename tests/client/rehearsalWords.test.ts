import { expect, test } from "vitest";

import { partyFingerprint } from "../../clients/reference/src/dm/rehearsal/partyFingerprint";
import {
  averageWords,
  byCreature,
  endingWords,
  inRoundsAndTurns,
  percentWords,
  runsWords,
} from "../../clients/reference/src/dm/rehearsal/rehearsalWords";

test.each([
  [0, 1_000, "0%"],
  [1, 10_000, "<0.1%"],
  [1, 1_000, "0.1%"],
  [2, 1_000, "0.2%"],
  [10, 1_000, "1%"],
  [863, 1_000, "86%"],
  [995, 1_000, "99.5%"],
  [998, 1_000, "99.8%"],
  [999, 1_000, "99.9%"],
  [9_999, 10_000, ">99.9%"],
  [317, 317, "100%"],
])("%i of %i runs read as %s", (count, runs, words) => {
  expect(percentWords(count, runs)).toBe(words);
});

test("what happened in some runs but not all never reads as 0% or 100%", () => {
  for (const runs of [3, 201, 1_000, 1_999, 10_000]) {
    const all = Array.from({ length: runs - 1 }, (_, index) => percentWords(index + 1, runs));
    expect(all.filter((words) => [0, 100].includes(parseFloat(words)))).toEqual([]);
  }
});

test.each([
  [0, "0"],
  [2, "<0.1"],
  [1_000, "1"],
  [1_875, "1.9"],
  [26_694, "27"],
])("a total of %i over 1,000 runs averages %s", (total, words) => {
  expect(averageWords(total, 1_000)).toBe(words);
});

test("a rehearsal that ran out of time says so", () => {
  expect(runsWords({ runs: 1_000 } as any)).toBe("1,000 runs");
  expect(runsWords({ runs: 1, isCutShort: true } as any)).toBe("1 run before time ran out");
});

test.each([
  ["party_wins", [], [], "Won in round 4. Nobody fell."],
  [
    "party_loses",
    ["Mira", "Tam", "Ilse"],
    ["Tam"],
    "Lost in round 4. Mira and Ilse fell. Tam died.",
  ],
  ["undecided", ["Tam"], ["Tam"], "Undecided after 4 rounds. Tam died."],
] as any[])("a run that ends as %s names each casualty once", (end, fallen, dead, words) => {
  expect(endingWords({ end, rounds: 4, fallen, dead, lines: [] })).toBe(words);
});

test("a story is grouped by round and turn, and keeps what comes before a turn", () => {
  const story = inRoundsAndTurns([
    { round: 1, text: "Mira is frightened" },
    { round: 1, text: "Mira's turn", startsTurn: true },
    { round: 1, text: "Mira misses" },
    { round: 2, text: "Ogre's turn", startsTurn: true },
  ]);
  expect(story).toEqual([
    {
      round: 1,
      turns: [
        { lines: ["Mira is frightened"] },
        { heading: "Mira's turn", lines: ["Mira misses"] },
      ],
    },
    { round: 2, turns: [{ heading: "Ogre's turn", lines: [] }] },
  ]);
});

test("unplayed features are grouped by creature, with the partly played marked", () => {
  const grouped = byCreature([
    { name: "Troll", feature: "Charge" },
    { name: "Mira", feature: "Trance" },
    { name: "Troll", feature: "Rend", isPartlyPlayed: true },
  ]);
  expect(grouped).toEqual([
    ["Troll", ["Charge", "Rend (partly played)"]],
    ["Mira", ["Trance"]],
  ]);
});

test("the party's fingerprint follows its HP, slots and members, not foes or initiative", () => {
  const printOf = (mira = {}, other = {}, spellSlotsLeft = [4]) =>
    partyFingerprint({
      combatants: {
        mira: { side: "party", currentHp: 9, ...mira },
        ogre: { side: "foe", ...other },
      },
      characters: { mira: { spellSlotsLeft } },
    } as any);
  expect(printOf({ initiative: 12 }, { currentHp: 1 })).toBe(printOf());
  expect(printOf({ currentHp: 8 })).not.toBe(printOf());
  expect(printOf({}, {}, [3])).not.toBe(printOf());
  expect(printOf({}, { side: "ally" })).not.toBe(printOf());
});
