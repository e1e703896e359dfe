import { expect, test } from "vitest";

import { expectText } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { Tracker } from "./tracker";

const stage = setUpStage();

async function emptyTable() {
  const table = await stage.newTable();
  const dm = await Tracker.open(stage, table);
  const combatants = async () => Object.values((await table.view()).combatants);
  return { dm, combatants, options: dm.page.getByRole("option") };
}

test("lines entered before their matches arrive are added in order", async () => {
  const { dm, combatants } = await emptyTable();
  await dm.press("/");
  stage.server.freeze();
  await dm.type("3 wolves\nogre\nZzyzx hp 12\n");
  stage.server.thaw();

  await dm.expectOrder("Wolf 1", "Wolf 2", "Wolf 3", "Ogre", "Zzyzx");
  await dm.expectFigure("Max HP", "Wolf 2", "11");
  await dm.expectFigure("Max HP", "Zzyzx", "12");
  expect((await combatants()).every(({ side }) => side === "foe")).toBe(true);
  expect(await dm.addBox.inputValue()).toBe("");
});

test("“3 goblin” lists the goblins, and the arrows choose among them", async () => {
  const { dm, options } = await emptyTable();
  await dm.addBox.fill("3 goblin");
  await expectText(options.first(), /^3 × Goblin Warrior SRD 5.2.1 CR 1\/4 · HP 10 · AC 15$/);
  const name = (await options.nth(1).locator("span span").first().innerText()).replace("3 × ", "");
  await dm.press("ArrowDown", "Enter");
  await dm.expectOrder(`${name} 1`, `${name} 2`, `${name} 3`);
});

test("a name joins the party by a click or Shift+Enter, with its figures", async () => {
  const { dm, combatants, options } = await emptyTable();
  await dm.addBox.fill("Mira hp 24 ac 15 init 17");
  await options.filter({ hasText: "Party member" }).click();
  await dm.type("Wolf 30hp");
  await dm.press("Shift+Enter");

  await dm.expectOrder("Mira", "Wolf");
  const byName = (await combatants()).sort((a, b) => a.name.localeCompare(b.name));
  expect(byName).toMatchObject([
    { side: "party", maxHp: 24, ac: 15, initiative: 17 },
    { side: "party", maxHp: 30 },
  ]);
  expect(byName[1].creatureId).toBeUndefined();
});

test("monsters can arrive hidden until their turn, with rolled HP", async () => {
  const { dm, combatants } = await emptyTable();
  await dm.addBox.fill("12 aboleths");
  for (const option of ["Roll HP", "Hidden", "Reveal on its first turn"]) {
    await dm.page.getByRole("checkbox", { name: option }).check();
  }
  await dm.press("Enter");

  await expectText(dm.rows.first(), "Hidden");
  const added = await combatants();
  expect(added.filter(({ hidden, secrets }) => hidden && secrets?.revealsOnTurn)).toHaveLength(12);
  expect(new Set(added.map(({ maxHp }) => maxHp)).size).toBeGreaterThan(1);
});

test("a line that can't be added comes back, with the reason", async () => {
  const { dm } = await emptyTable();
  await dm.addBox.fill("900 rats");
  await dm.press("Enter");
  await expectText(dm.alert, /count must be .* 200/i);
  expect(stage.traffic.violations.splice(0), "the count that was sent").toHaveLength(1);
  await expect.poll(() => dm.addBox.inputValue()).toBe("900 rats");

  stage.allowErrors(NETWORK_ERRORS);
  await stage.server.kill();
  await dm.addBox.fill("2 ogres");
  await dm.press("Enter");
  await expectText(dm.alert, "The server can't be reached");
  await expect.poll(() => dm.addBox.inputValue()).toBe("2 ogres");
});

test("a name with its own figures isn't taken for a monster that it resembles", async () => {
  const { dm, combatants, options } = await emptyTable();
  await expectText(dm.page.locator("main"), "Mira hp 24 ac 15 and choose Party member");
  await dm.addBox.fill("Mira hp 24 ac 15");
  await expectText(options.first(), "Piranha");
  await expectText(dm.page.getByRole("option", { selected: true }), "Custom foe Mira");
  await dm.press("Enter");
  await dm.type("Abol ac 12\nogre hp 70\n2 wolves hp 5\ngoblim warrior\n");

  await dm.expectOrder("Mira", "Abol", "Ogre", "Wolf 1", "Wolf 2", "Goblin Warrior");
  const custom = (await combatants()).filter(({ statBlockId }) => !statBlockId);
  expect(custom.map(({ name }) => name).sort()).toEqual(["Abol", "Mira"]);
});

test("only a whole word picks a creature, and the arrows still reach a near match", async () => {
  const { dm, combatants, options } = await emptyTable();
  await dm.press("/");
  await dm.type("Mira\n");
  await dm.expectOrder("Mira");
  expect((await combatants())[0].creatureId).toBeUndefined();

  await dm.type("abol");
  await expectText(options.first(), "Aboleth");
  await expectText(dm.page.getByRole("option", { selected: true }), "Custom foe abol");
  await dm.press("ArrowUp", "Enter");
  await dm.expectOrder("Mira", "Aboleth");
});
