import { expect, test } from "vitest";

import { expectText, textsOf } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { ABOLETH, Tracker } from "./tracker";

const stage = setUpStage();

async function lakeFight() {
  const table = await stage.newTable();
  await table.add({ name: "Mira", side: "party", maxHp: 20, ac: 15, initiative: 17 });
  const aboleth = await table.add({ creatureId: ABOLETH, initiative: 9 });
  const dm = await Tracker.open(stage, table);
  const preview = dm.page.getByRole("group", { name: "Preview", exact: true });
  const expectPreview = (...rows: string[]) =>
    expect.poll(() => textsOf(preview.getByRole("listitem"))).toEqual(rows);
  return { table, aboleth, dm, expectPreview };
}

test("the preview follows what the table lets players see", async () => {
  const { table, dm, expectPreview } = await lakeFight();
  await dm.button("Players' view").click();
  await expectPreview("17 Mira AC 15 20/20", "9 Aboleth Healthy");

  await dm.panel.getByLabel("Foes' HP").selectOption("Exact HP");
  await dm.panel.getByLabel("Foes' AC").selectOption("Shown");
  await dm.panel.getByLabel("The party's HP").selectOption("Nothing");
  await expectPreview("17 Mira AC 15", "9 Aboleth AC 17 150/150");

  // The preview's log may be asked for once more with the old link.
  stage.allowErrors(/status of 401/);
  await table.send({ type: "RotateLink", link: "spectator" });
  await dm.button("Hide Aboleth").click();
  await expectPreview("17 Mira AC 15");
});

test("one combatant can have a cover name, private notes and its own disclosure", async () => {
  const { table, aboleth, dm, expectPreview } = await lakeFight();
  await dm.button("Details of Aboleth").click();
  await dm.panel.getByLabel("Cover name").fill("Shape in the water");
  await dm.panel.getByLabel("Private notes").fill("Flees at 40 HP.\nKnows the password.");
  await dm.panel.getByLabel("Hit points").selectOption("Nothing");
  await expectText(dm.button(/^Undo/), "What players see of Aboleth");
  await dm.panel.getByLabel("Armor class").selectOption("Shown");
  await dm.button("Stats").click();
  await expectText(dm.panel, "Flees at 40 HP. Knows the password.");
  await expectText(dm.row("Aboleth"), "as “Shape in the water”");

  await dm.button("Players' view").click();
  await expectPreview("17 Mira AC 15 20/20", "9 Shape in the water AC 17");
  expect((await table.combatant(aboleth)).secrets?.disclosure).toEqual({ hp: "nothing", ac: true });
});

test("a hidden creature can reveal itself on its first turn", async () => {
  const { dm, expectPreview } = await lakeFight();
  await dm.button("Details of Aboleth").click();
  await dm.panel.getByLabel("Hidden").click();
  await dm.panel.getByLabel("Reveal on its first turn").click();
  await expectText(dm.row("Aboleth"), "Hidden until its turn");

  await dm.button("Players' view").click();
  await dm.button("Start combat").click();
  await dm.expectTurn("Mira");
  await expectPreview("17 Mira AC 15 20/20");
  await dm.button("Next turn").click();
  await expectPreview("17 Mira AC 15 20/20", "9 Aboleth Healthy");
});

test("a refused name stays in its field, beside the reason", async () => {
  const { dm } = await lakeFight();
  await dm.button("Details of Aboleth").click();
  const name = dm.panel.getByLabel("Name", { exact: true });
  await name.fill("Mira");
  await dm.press("Enter");
  await expectText(dm.panel.getByRole("alert"), "Another combatant is already called Mira");
  expect(await name.inputValue()).toBe("Mira");

  await name.fill("The Drowned King");
  await dm.press("Enter");
  await dm.expectOrder("Mira", "The Drowned King");
});

test("notes too long to save are still there when the panel is opened again", async () => {
  const { dm } = await lakeFight();
  const notes = "Lore. ".repeat(400);
  await dm.button("Details of Aboleth").click();
  await dm.panel.getByLabel("Private notes").fill(notes);
  await dm.press("Escape");
  await expectText(dm.alert, "2000 characters");
  expect(stage.traffic.violations.splice(0), "the long text that was sent").toHaveLength(1);

  await dm.button("Details of Aboleth").click();
  expect(await dm.panel.getByLabel("Private notes").inputValue()).toBe(notes);
});
