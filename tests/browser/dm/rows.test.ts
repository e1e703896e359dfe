import { expect, test } from "vitest";

import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { boxOf, expectOnScreen, expectSeen, styleOf } from "./looks";
import { ABOLETH, Tracker } from "./tracker";

const stage = setUpStage();

test("a row is one quiet line, and hovering reveals its controls in place", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre", maxHp: 59, ac: 11 });
  await table.add({ name: "W".repeat(64), maxHp: 999_999, ac: 999, hidden: true });
  const dm = await Tracker.open(stage, table);
  const controls = ["Add a condition to Ogre", "Remove Ogre", "Ogre is concentrating", "Hide Ogre"];
  const buttons = controls.map((name) => dm.button(name));
  const layout = () =>
    dm.rows
      .locator("*")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

  await expectSeen(false, ...buttons);
  expect((await boxOf(dm.rows.last())).height).toBe((await boxOf(dm.row("Ogre"))).height);
  expect((await boxOf(dm.row("Ogre"))).height).toBeLessThan(50);
  expect(await styleOf(dm.rows.first().locator(".."), "scrollbar-width")).toBe("thin");

  const atRest = await layout();
  await dm.row("Ogre").hover();
  await expectSeen(true, ...buttons);
  expect(await layout()).toEqual(atRest);

  await dm.button("Remove Ogre").dblclick({ delay: 100 });
  await dm.expectOrder("W".repeat(64));
  expect((await table.view()).undoLabel).toBe("Ogre leaves");
});

test("a monster's name or bare row toggles its stat block, and its controls don't", async () => {
  const table = await stage.newTable();
  await table.add({ creatureId: ABOLETH, initiative: 12 });
  await table.add({ name: "Mira", side: "party" });
  const dm = await Tracker.open(stage, table);
  const statBlock = dm.page.getByRole("group", { name: "Stat block" });
  expect(await styleOf(dm.row("Aboleth"), "cursor")).toBe("pointer");
  expect(await styleOf(dm.row("Mira"), "cursor")).toBe("auto");

  await dm.row("Aboleth").click();
  await expectVisible(statBlock);
  await dm.row("Aboleth").getByText("Aboleth").click();
  await expectGone(statBlock);

  for (const field of ["Initiative", "Armor class", "Current HP", "Max HP"] as const) {
    await dm.figure(field, "Aboleth").click();
    await dm.focused.click();
    expect(await statBlock.count(), field).toBe(0);
    await dm.press("Escape");
  }
  const presses = ["Aboleth is concentrating", "Add a condition to Aboleth", "Prone"];
  for (const name of [...presses, "Remove Prone from Aboleth"]) {
    await dm.button(name).click();
    expect(await statBlock.count(), name).toBe(0);
  }
  await dm.row("Mira").click();
  await expectText(dm.panel.getByRole("heading"), /^Log$/);

  await dm.row("Aboleth").click();
  await dm.button("Remove Aboleth").click();
  await expectGone(statBlock);
});

test("a stat block gives initiative beside AC, then everything needed to run it", async () => {
  const table = await stage.newTable();
  for (const name of ["aboleth", "ogre", "commoner", "adult-red-dragon"]) {
    await table.add({ creatureId: `srd52-${name}` });
  }
  const dm = await Tracker.open(stage, table);
  const before = await table.view();
  const expected = {
    Ogre: ["Initiative −1 (9)"],
    Commoner: ["Initiative +0 (10)"],
    "Adult Red Dragon": ["Fire Breath (Recharge 5–6). 60 ft cone. DC 21 DEX save for half"],
    Aboleth: [
      "AC 17 Initiative +7 (17) HP 150 (20d10+40) Speed 10 ft, Swim 40 ft",
      "Score 21 9 15 18 15 18 Mod +5 −1 +2 +4 +2 +4 Save +5 +3 +6 +8 +6 +4",
      "Tentacle. Melee +9 to hit, reach 15 ft. 12 (2d6+5) bludgeoning.",
      "Uses: 3, or 4 in its lair",
    ],
  };
  for (const [name, passages] of Object.entries(expected)) {
    await dm.button(`Stat block of ${name}`).click();
    for (const passage of passages) await expectText(dm.panel, passage);
  }
  const initiative = dm.panel.getByText("Initiative", { exact: true });
  await expectOnScreen(initiative);
  expect((await boxOf(initiative)).y).toBe(
    (await boxOf(dm.panel.getByText("AC", { exact: true }))).y,
  );
  expect(await table.view()).toEqual(before);
});

test("markup in a name stays text", async () => {
  const name = `<img src=x onerror="alert(1)">`;
  const table = await stage.newTable(name);
  await table.add({ name });
  const dm = await Tracker.open(stage, table);
  await expectText(dm.rows, name);
  await expectText(dm.page.getByRole("log"), `${name} joins`);
  expect(await dm.page.locator("img[src=x]").count()).toBe(0);
});

test("a laptop's header names its parts, and still fits beside a long table name", async () => {
  const dm = await Tracker.open(stage, await stage.newTable("The long road to the Sunken Keep"));
  await dm.page.setViewportSize({ width: 1280, height: 720 });
  for (const name of ["Party", "Encounters", "Library", "Timeline", "Players' view"]) {
    const words = await dm.button(name).getByText(name).boundingBox();
    expect(words?.width, name).toBeGreaterThan(20);
  }
  const last = (await dm.button("Keyboard shortcuts").boundingBox())!;
  expect(last.x + last.width).toBeLessThanOrEqual(1280);
});
