import { expect, test } from "vitest";

import {
  NO_SCENES,
  scenesAfterEvent,
  scenesAfterUpdate,
} from "../../clients/reference/src/screen/actions/scenes";

const viewWith = (changes = {}): any => ({
  order: ["mira", "brann", "dragon"],
  actionsInProgress: {},
  combatants: { mira: {}, brann: {}, dragon: { side: "foe" }, ...changes },
});
const uses = (combatantId, action) => ({ type: "ActionUsed", combatantId, action });
const d20 = (combatantId, kind, total) => ({ type: "DiceRolled", combatantId, kind, total });
const hurts = (combatantId, amount?) => ({ type: "DamageApplied", combatantId, amount });
const HITS = { type: "AttackResolved", combatantId: "mira", targetId: "dragon", outcome: "hit" };

/** Each argument is one update: how the combatants stand after it, and then its events. */
function linesAfter(...updates: [object, ...any[]][]) {
  let [scenes, before] = [NO_SCENES, viewWith()];
  for (const [combatants, ...events] of updates) {
    const now = viewWith(combatants);
    scenes = scenesAfterUpdate(scenes, before, now);
    for (const event of events) scenes = scenesAfterEvent(scenes, event, now);
    before = now;
  }
  return scenes.story.lines;
}

test("a breath names those who owe a save at once, and each save brings its die", () => {
  const owing = { owes: "save" };
  const saved = { type: "SaveResolved", combatantId: "brann", success: true, label: "Breath" };
  const lines = linesAfter(
    [{ mira: owing, brann: owing }, uses("dragon", "Breath")],
    [{ mira: owing }, d20("brann", "save", 19), saved, hurts("brann", 9)],
  );
  expect(lines).toMatchObject([
    {
      action: "Breath",
      marks: [
        { targetId: "mira", outcomes: [] },
        { targetId: "brann", outcomes: ["saved"], saveRoll: { total: 19 }, damage: 9 },
      ],
    },
  ]);
});

test("the saves that follow a failed counter aren't laid at the counter's door", () => {
  const [counter] = linesAfter(
    [{}, uses("dragon", "Fireball")],
    [{ brann: { owes: "save" } }, uses("mira", "Counterspell")],
  );
  expect(counter).toMatchObject({ action: "Counterspell", marks: [] });
});

test("damage with no action is a line of its own, and only the blow that fells is a fall", () => {
  const lines = linesAfter(
    [{}, uses("dragon", "Roar")],
    [{}, hurts("mira", 3)],
    [{ mira: { hpStatus: "unconscious" } }, hurts("mira", 30)],
  );
  expect(lines).toMatchObject([
    { actorIds: [], marks: [{ damage: 30, isDown: true }] },
    { actorIds: [], marks: [{ damage: 3, isDown: false }] },
    { action: "Roar", marks: [] },
  ]);
});

test("what the DM approves joins the action that waited", () => {
  const lines = linesAfter(
    [{ mira: { awaitsDm: true } }, uses("mira", "Magic Missile")],
    [{}, hurts("dragon")],
  );
  expect(lines).toMatchObject([{ action: "Magic Missile", marks: [{ targetId: "dragon" }] }]);
});

test("an attack that is aimed later has its own die, and no die is shown twice", () => {
  const lines = linesAfter(
    [{}, uses("mira", "Longbow"), d20("mira", "attack", 12), HITS],
    [{}, d20("mira", "attack", 18), HITS],
  );
  expect(lines.map(({ rolls }) => rolls.map(({ total }) => total))).toEqual([[18], [12]]);
});

test("a death save keeps its die and the pips as they stood", () => {
  const set = (failures) => ({
    type: "DeathSavesSet",
    combatantId: "mira",
    deathSaves: { successes: 0, failures },
  });
  const lines = linesAfter(
    [{}, d20("mira", "death_save", 4), set(1)],
    [{}, d20("mira", "death_save", 7), set(2)],
  );
  expect(lines).toMatchObject([
    { isDeathSave: true, rolls: [{ total: 7 }], marks: [{ deathSaves: { failures: 2 } }] },
    { isDeathSave: true, rolls: [{ total: 4 }], marks: [{ deathSaves: { failures: 1 } }] },
  ]);
});

test("a return clears the stage, and an amendment takes off what it made untrue", () => {
  const blows: [object, ...any[]][] = [
    [{}, hurts("mira", 14)],
    [{}, hurts("brann", 5)],
  ];
  const after = (event) => linesAfter(...blows, [{}, event]).map(({ marks }) => marks[0].targetId);
  expect(after({ type: "ManyEffectsEnded", combatantId: "mira" })).toEqual(["brann", "mira"]);
  expect(after({ type: "Amended", combatantId: "mira" })).toEqual(["brann"]);
  expect(after({ type: "GameReturned" })).toEqual([]);
});
