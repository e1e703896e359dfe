import { expect, test } from "vitest";

import {
  castableAgain,
  castCommand,
  usualCasting,
} from "../../clients/reference/src/controls/spells/casting";
import {
  pricesByLevel,
  priceWithin,
  timesLeft,
} from "../../clients/reference/src/controls/spells/prices";
import { ridingFields, toggledSmite } from "../../clients/reference/src/controls/spells/smites";
import { spellsMatching } from "../../clients/reference/src/controls/spells/spellSearch";
import { figureWords, roundsWords } from "../../clients/reference/src/controls/spells/spellWords";
import { spellDice } from "../../clients/reference/src/player/spells/spellDice";

const slot = (level) => ({ level, counters: [], takesSlot: true });
const withSlots = (...slots) => ({ slots, counters: [] });
const fire = [{ dice: "2d6", type: "fire" }];

const RAYS: any = {
  aim: "projectiles",
  toHit: 7,
  figures: [
    { level: 2, mostTargets: 3, damage: fire },
    { level: 3, mostTargets: 4, damage: fire },
  ],
};
const CURE: any = {
  aim: "targets",
  boon: "healing",
  figures: [{ level: 1, mostTargets: 1, damage: [], boonDice: "1d8+3" }],
};
const SPELL: any = {
  name: "Ray",
  level: 2,
  prices: [slot(2), slot(3)],
  uses: [RAYS],
  weapons: [],
};

test.each([
  ["its own level", SPELL, withSlots(4, 1, 1), { slotLevel: 2, ritual: undefined }],
  ["the next level that has a slot", SPELL, withSlots(4, 0, 1), { slotLevel: 3 }],
  ["a slot before a ritual", { ...SPELL, ritual: true }, withSlots(0, 1), { ritual: undefined }],
  [
    "a ritual when no slot is left",
    { ...SPELL, ritual: true },
    withSlots(4, 0, 0),
    { slotLevel: undefined, ritual: true },
  ],
])("a casting opens with %s", (_, spell, means, sent) => {
  expect(castCommand("c", spell, usualCasting(spell, means), ["t"])).toMatchObject(sent);
});

test("using a spell again names no slot, though none is left", () => {
  const lasting: any = { name: "Ray", level: 3, againKind: "bonus_action", again: [RAYS] };
  const spell = castableAgain(lasting)!;
  expect(castCommand("c", spell, usualCasting(spell, withSlots()), ["t"])).toMatchObject({
    again: true,
    slotLevel: undefined,
  });
  expect(castableAgain({ ...lasting, againKind: undefined })).toBeUndefined();
});

test("a price of several counters can be paid as often as the lowest allows", () => {
  const counters: any = [
    { name: "Fireball", left: 2 },
    { name: "Legendary Actions", left: 1 },
  ];
  const price = { level: 3, counters: ["Fireball", "Legendary Actions"], takesSlot: false };
  expect(timesLeft(price, { slots: [], counters })).toBe(1);
  expect(timesLeft({ ...price, counters: [] }, { slots: [], counters })).toBeUndefined();
});

test.each([
  [RAYS, 2, "+7 · 3 × 2d6 fire"],
  [RAYS, 5, "+7 · 4 × 2d6 fire"],
  [CURE, 1, "1d8+3 healing"],
])("figures hold from their level upwards (%#)", (use, level, words) => {
  expect(figureWords(use, level)).toBe(words);
});

test.each([
  [1, "1 round"],
  [9, "9 rounds"],
  [10, "1 minute"],
  [4_800, "8 hours"],
])("%i rounds are %s", (rounds, words) => {
  expect(roundsWords(rounds)).toBe(words);
});

test.each(["hunters mark", "HUNTER’S", " mark  hunt "])("“%s” finds Hunter's Mark", (typed) => {
  const spells = [{ name: "Hunter's Mark" }, { name: "Bless" }];
  expect(spellsMatching(spells, typed)).toEqual([spells[0]]);
});

test("real dice give a d20 for each ray, and one figure for healing", () => {
  expect(spellDice("Ray", RAYS, 3, 1).map(({ kind }) => kind)).toEqual(Array(4).fill("d20"));
  expect(spellDice("Cure", CURE, 1, 1)).toEqual([{ kind: "amount", label: "Cure: healing" }]);
});

test("a pact slot is named, where an ordinary slot has the same level", () => {
  const pact = { level: 2, counters: ["Pact slots"], takesSlot: false, feature: "Pact slots" };
  const spell = { ...SPELL, prices: [slot(2), pact] };
  const counters: any = [{ name: "Pact slots", left: 1 }];
  const sent = (slots) => castCommand("c", spell, usualCasting(spell, { slots, counters }), ["t"]);
  expect(sent([4, 1])).toMatchObject({ slotLevel: 2, feature: undefined });
  expect(sent([4, 0])).toMatchObject({ slotLevel: 2, feature: "Pact slots" });
  expect(pricesByLevel(spell, { slots: [4, 0], counters })).toEqual([pact]);
});

test.each([
  [[2, 3], 2, true],
  [[2, 3], 1, false],
  [[0, 5], 1, true],
  [[0, 5], 0, false],
])("a power whose options cost %j, with %i left, can be used: %s", (costs, left, isPayable) => {
  const prices = [{ level: 0, counters: ["Points"], takesSlot: false }];
  const power = { ...SPELL, prices, uses: costs.map((cost) => ({ ...CURE, cost })) };
  const counters: any = [{ name: "Points", left }];
  expect(priceWithin(power, { slots: [], counters }) !== undefined).toBe(isPayable);
});

test("several smites ride on one attack, and only one of them takes a slot", () => {
  const stun = { ...SPELL, name: "Stun", level: 0, prices: [{ ...slot(0), takesSlot: false }] };
  const smites = [SPELL, stun, { ...SPELL, name: "Brand" }].reduce(
    (chosen, spell) => toggledSmite(chosen, spell, withSlots(4, 0, 1)),
    [],
  );
  expect(ridingFields(["Half cover"], smites)).toEqual({
    with: ["Half cover", "Stun", "Brand"],
    slotLevel: 3,
  });
});
