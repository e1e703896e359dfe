import { expect, test } from "vitest";

import { button } from "../../harness/phone";
import { expectGone, expectText, expectVisible } from "../../harness/reading";
import { setUpStage } from "../../harness/stage";
import { DRAGON } from "../fight";
import { expectOnScreen } from "../looks";
import { GOBLIN } from "../tracker";
import { seatedFighter, skirmish } from "./skirmish";

const stage = setUpStage();

test("a result says why, can be overruled both ways, and survives a reload", async () => {
  const { table, dm, heroes } = await skirmish(stage, { creatureId: GOBLIN }, { ac: 15 });
  await table.send({ type: "ToggleCondition", combatantId: heroes.Mira, condition: "prone" });
  await dm.action("Scimitar").click();
  await dm.typeDice("eleven", { slashing: 6 });
  await dm.aimAt("Mira");
  await expectText(dm.alert, "Each d20 must be a whole number, not “eleven”.");

  await dm.typeDice("11");
  await dm.press("Enter");
  await expectText(dm.results, /Mira Hit 6 slashing AC 15 · 15 = 11 \+ 4; advantage: .*prone/);
  await dm.expectHp("Mira", 194);
  await expectVisible(dm.page.getByRole("img", { name: "Action spent", exact: true }));

  await dm.button("Make it a miss: Scimitar at Mira").click();
  await dm.expectHp("Mira", 200);
  await dm.page.reload();
  await dm.button("Make it a hit: Scimitar at Mira").click();
  await dm.expectHp("Mira", 194);
});

test("the keyboard chooses and aims, and Escape spends nothing", async () => {
  const { dm } = await skirmish(stage, { creatureId: GOBLIN });
  await dm.press("1");
  await expectText(dm.aiming, "Scimitar");
  await dm.press("Escape");
  await expectVisible(dm.page.getByRole("img", { name: "Action ready", exact: true }));

  await dm.press("2", "3");
  await expectText(dm.results, /Shortbow.* Odo/);
  await dm.action("Scimitar").waitFor();
  await dm.press("1", "ArrowDown", "ArrowDown", "Space");
  await expectText(dm.results, /Scimitar.* Brak/);
});

test("cover is remembered for the turn", async () => {
  const { dm } = await skirmish(stage, { creatureId: GOBLIN }, { ac: 15 });
  await dm.action("Shortbow").click();
  await button(dm.aiming, "Half cover").click();
  await dm.typeDice("12");
  await dm.aimAt("Brak");
  await expectText(dm.results, "Brak Miss");

  await dm.action("Shortbow").click();
  expect(await button(dm.aiming, "Half cover").getAttribute("aria-pressed")).toBe("true");
});

test("attacks left over when a target falls take one more click", async () => {
  const { table, dm, heroes } = await skirmish(stage, { creatureId: DRAGON });
  await table.send({ type: "SetCurrentHp", combatantId: heroes.Brak, value: 20 });
  await dm.action("Multiattack").click();
  await dm.typeDice("10 10 10", { slashing: 10, fire: 2 });
  await dm.aimAt("Brak");
  await dm.press("Enter");

  await expectText(dm.aiming, "Left over: Rend.");
  await dm.expectHp("Brak", 0);
  await dm.typeDice("10");
  await dm.aimAt("Odo");
  await dm.expectHp("Odo", 188);
  await expectGone(dm.aiming);
});

test("a parry turns a hit or lets it land, and a refused attack does nothing", async () => {
  const { table, dm, foe } = await skirmish(stage, { creatureId: "srd52-knight" });
  const swing = await seatedFighter(stage, table);
  await swing(foe, 19);
  await dm.button("Refuse").click();
  await expectGone(dm.button("Accept"));
  await dm.expectHp("Knight", 52);

  await table.send({ type: "SetRules", playerActions: "apply" });
  await swing(foe, 13);
  await button(dm.question("Knight"), "Let it hit").click();
  await dm.expectHp("Knight", 45);
  await swing(foe, 13);
  await button(dm.question("Knight"), "Use Parry").click();
  await expectText(dm.results, "Knight Miss");
  await dm.expectHp("Knight", 45);
});

test("what the data can't do is shown until the next action, and a lair has its turn", async () => {
  const vampire = { creatureId: "srd52-vampire", inLair: true, initiative: 25 };
  const { dm } = await skirmish(stage, vampire);
  await dm.action("Shape-Shift").click();
  await expectText(dm.tray.getByRole("note"), /Shape-Shift\. .*Becomes a bat/);
  await dm.press("x");
  await dm.type("1d4\n");
  await expectText(dm.tray, /1d4.* Shape-Shift\./);

  await dm.advance("Lair");
  await expectText(dm.page.getByRole("group", { name: "Lair actions" }), "Vampire");
  await expectGone(dm.tray.getByRole("note"));
  await dm.advance("Brak");
  await expectText(dm.page.getByRole("group", { name: /^Legendary actions of/ }), "(4 left)");
});

test("a mob's row takes damage for each, and unfolded leaves the party in sight", async () => {
  const { dm } = await skirmish(stage, { creatureId: GOBLIN, count: 20 });
  await dm.button("Goblin Warrior 3, 10 of 10 HP").click();
  await dm.type("4\n");
  await expectVisible(dm.button("Goblin Warrior 3, 6 of 10 HP"));

  await dm.button("Give each Goblin Warrior a row").click();
  await dm.expectHp("Goblin Warrior 3", 6);
  const party = dm.page.getByRole("group", { name: "The party at a glance" });
  await expectOnScreen(party);
  await dm.action("Scimitar").click();
  await dm.typeDice("10", { slashing: 5 });
  await button(party, "Aim at Odo").click();
  await expectVisible(button(party, "Odo, 195 of 200 HP"));
});
