import { expect, test } from "vitest";

import { mergePatch } from "../../clients/reference/connection";

test.each([
  ["replaces a value", { round: 1 }, { round: 2 }, { round: 2 }],
  ["adds a key", { round: 1 }, { activeId: "m" }, { round: 1, activeId: "m" }],
  ["removes a key set to null", { round: 1, activeId: "m" }, { activeId: null }, { round: 1 }],
  ["keeps zero and false", { hp: 3, up: true }, { hp: 0, up: false }, { hp: 0, up: false }],
  ["replaces a list whole", { order: ["a", "b"] }, { order: ["b"] }, { order: ["b"] }],
  ["merges at depth", { m: { hp: 3, ac: 15 } }, { m: { hp: 1 } }, { m: { hp: 1, ac: 15 } }],
  ["drops nulls inside a new object", {}, { m: { hp: 1, ac: null } }, { m: { hp: 1 } }],
  ["adds an empty object", {}, { seats: {} }, { seats: {} }],
  ["turns a list into an object", { m: [1] }, { m: { hp: 1 } }, { m: { hp: 1 } }],
])("a patch %s", (_, target, patch, expected) => {
  expect(mergePatch(target, patch)).toStrictEqual(expected);
});

test("the target is left alone, and what the patch doesn't name keeps its identity", () => {
  const before = { order: ["m", "g"], combatants: { m: { hp: 9 }, g: { hp: 7 } } };

  const after = mergePatch(before, { combatants: { g: { hp: 2 } } });

  expect(before.combatants.g.hp).toBe(7);
  expect(after.order).toBe(before.order);
  expect(after.combatants.m).toBe(before.combatants.m);
  expect(mergePatch(before, {})).toBe(before);
});

test("a key named __proto__ is data like any other", () => {
  const after = mergePatch({}, JSON.parse('{"__proto__": {"hp": 1}}'));

  expect(JSON.stringify(after)).toBe('{"__proto__":{"hp":1}}');
  expect(Object.getPrototypeOf(after)).toBe(Object.prototype);
});
