import { expect, test } from "vitest";

import {
  afterEvent,
  afterUpdate,
  NO_STORY,
} from "../../clients/reference/src/controls/actions/actionLines";

const VIEW: any = { actionsInProgress: {}, combatants: { wolf: { summonerId: "druid" }, rat: {} } };
const casts = (combatantId, action) => ({ type: "ActionUsed", combatantId, action, isSpell: true });
const COUNTERED = { type: "SpellCountered", combatantId: "mage", spell: "Fireball" };

/** Each argument is the events of one update. */
function linesAfter(...updates: any[][]) {
  let story = NO_STORY;
  for (const events of updates) {
    story = afterUpdate(story, VIEW, VIEW);
    for (const event of events) story = afterEvent(story, event, VIEW);
  }
  return story.lines;
}

test("a counter marks the casting that it stopped", () => {
  const lines = linesAfter([casts("mage", "Fireball")], [casts("mira", "Counterspell"), COUNTERED]);
  expect(lines.map(({ action, isCountered }) => [action, isCountered])).toEqual([
    ["Counterspell", undefined],
    ["Fireball", true],
  ]);
});

test("a counter of a casting that wasn't heard leaves the caster's older spell alone", () => {
  const lines = linesAfter([casts("mage", "Light")], [COUNTERED]);
  expect(lines.map(({ action, isCountered }) => [action, isCountered])).toEqual([
    ["Fireball", true],
    ["Light", undefined],
  ]);
});

test("those who are summoned join the casting's line, and nobody else who is added", () => {
  const added = ["wolf", "rat"].map((combatantId) => ({ type: "CombatantAdded", combatantId }));
  const [line] = linesAfter([casts("druid", "Conjure Animals"), ...added]);
  expect(line.marks).toMatchObject([{ targetId: "wolf", change: "summoned" }]);
});

test("a shape that ends by itself gets a line of its own", () => {
  const back = { type: "ShapeSet", combatantId: "rat", isItsOwn: true };
  const [line] = linesAfter([casts("mage", "Light")], [back]);
  expect(line).toMatchObject({ actorIds: [], marks: [{ targetId: "rat", change: "own_shape" }] });
});

test("a late save joins the action that asked for it, in that turn only", () => {
  const saves = (combatantId) => [
    { type: "SaveResolved", combatantId, success: true, label: "Web" },
  ];
  const lines = linesAfter(
    [casts("mage", "Web")],
    saves("rat"),
    saves("wolf"),
    [{ type: "TurnStarted" }],
    saves("druid"),
  );
  expect(lines.map(({ actorIds, action, marks }) => [actorIds, action, marks.length])).toEqual([
    [[], "Web", 1],
    [["mage"], "Web", 2],
  ]);
});
