import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { DRAGON, Fight } from "./fight";

const stage = setUpStage();

async function duel() {
  const table = await stage.newTable();
  await table.add({ name: "Orc", initiative: 20 });
  const wizard = await table.add({ name: "Wizard", side: "party", initiative: 10 });
  await table.send({ type: "StartCombat" });
  return { table, wizard, dm: await Fight.open(stage, table) };
}

test("a timed condition shows what remains, expires, and comes back with undo", async () => {
  const { dm } = await duel();
  const tag = dm.button("Remove Frightened from Orc");
  await dm.press("c", "t", "Enter");
  await dm.fillIn({ Condition: "Frightened", Lasts: "Until a turn starts" });
  await dm.fillIn({ "Whose next turn": "Wizard" });
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.submit();
  await dm.expectFocus("Add a condition to Orc");

  await tag.hover();
  await expectText(dm.page.getByRole("tooltip"), "Frightened until Wizard's turn starts");
  await dm.advance("Wizard");
  await expectGone(tag);
  await dm.press("Control+z");
  await expectVisible(tag);
});

test("a secret effect stays off the players' view, and its save is asked each turn", async () => {
  const { table, wizard, dm } = await duel();
  await dm.press("w");
  await dm.type("Curse");
  await dm.fillIn({ Secret: true, "A save ends it": "WIS", "DC to end it": "14" });
  await dm.pick("Wizard");
  await dm.submit();
  await dm.row("Wizard").getByRole("button", { name: "Curse" }).click();
  await expectText(dm.panel, "Curse DC 14 WIS save ends");
  await table.send({ type: "AddEffect", combatantIds: [wizard], effect: { name: "Haste" } });
  await dm.button("Players' view").click();
  await expectText(dm.panel, "Wizard Haste");
  expect(await dm.panel.textContent()).not.toContain("Curse");
  await dm.openStatus("Wizard");

  await dm.advance("Wizard", "Orc");
  await dm.answer("Wizard", 13);
  await expectGone(dm.waiting);
  await dm.button("End Curse").click();
  await expectGone(dm.row("Wizard").getByText("Curse"));
});

test("exhaustion goes up and down by levels, which the row shows", async () => {
  const { dm } = await duel();
  const tag = dm.button(/^Remove Exhaustion \d from Wizard/);
  await dm.openStatus("Wizard");
  for (const level of ["1", "2"]) {
    await dm.button("Exhaustion: one more").click();
    await expectText(tag, level);
  }
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.button("Exhaustion: one less").click();
  await dm.expectCount("Exhaustion", "1/6");
  await dm.button("Exhaustion: one less").click();
  await expectGone(tag);
});

test("an immunity or a spent use warns, and stops nothing", async () => {
  const table = await stage.newTable();
  await table.add({ creatureId: "srd52-skeleton" });
  const combatantId = await table.add({ creatureId: DRAGON });
  await table.send({ type: "SetUses", combatantId, counter: "Legendary Actions", left: 1 });
  const dm = await Fight.open(stage, table);

  await dm.button("Add a condition to Skeleton").click();
  await dm.pick("Poisoned");
  await expectVisible(dm.page.getByText("Skeleton is immune to being poisoned."));
  await expectVisible(dm.button("Remove Poisoned from Skeleton"));
  await dm.press("Escape");
  expect(await axeViolations(dm.page)).toEqual([]);

  await dm.button("Stat block of Adult Red Dragon").click();
  await dm.button("Legendary Actions: one less").click();
  await dm.expectCount("Legendary Actions", "0/3");
  await dm.button("Pounce: Use").click();
  await dm.aimAt("Skeleton");
  await expectVisible(dm.page.getByText("Legendary Actions had no use left."));
  await dm.panel.getByLabel("Reaction used").click();
  await expect.poll(async () => (await table.combatant(combatantId)).reactionUsed).toBe(true);
});

test("a refused figure is explained beside its box, with no protocol word", async () => {
  const { dm } = await duel();
  await dm.press("f");
  await dm.fillIn({ Against: "Fireball", DC: "15", "Damage: dice or total": "8d" });
  await dm.pick("Wizard");

  await dm.button("Call for saves").click();

  const beside = dm.dialog.locator("[name=damageDice][aria-invalid=true] + [role=alert]");
  await expectVisible(beside);
  expect(await beside.innerText()).not.toMatch("damageDice");
});

test("effects of one name from two casters stand side by side, and end together", async () => {
  const { table, wizard, dm } = await duel();
  for (const concentrationOf of (await table.view()).order) {
    const effect = { name: "Mark", concentrationOf };
    await table.send({ type: "AddEffect", combatantIds: [wizard], effect });
  }
  const tags = dm.row("Wizard").getByRole("button", { name: "Mark" });
  await expect.poll(() => tags.count()).toBe(2);

  await tags.first().click();
  await dm.button("End every Mark").first().click();

  await expect.poll(() => tags.count()).toBe(0);
});
