import { expect, test } from "vitest";

import { expectGone, expectText } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { Tracker } from "./tracker";

const stage = setUpStage();

async function threeRats() {
  const table = await stage.newTable();
  const combatantId = await table.add({ name: "Rat", count: 3, maxHp: 20, ac: 10, initiative: 5 });
  await table.send({ type: "StartCombat" });
  return { table, combatantId, dm: await Tracker.open(stage, table) };
}

test("others' changes, even ones that move the row, leave typing and focus alone", async () => {
  const { table, combatantId, dm } = await threeRats();
  await dm.figure("Armor class", "Rat 1").click();
  await dm.type("1");
  await table.send({ type: "SetAc", combatantId, value: 3 });
  await table.send({ type: "SetInitiative", combatantId, value: 1 });
  await dm.expectOrder("Rat 2", "Rat 3", "Rat 1");
  await dm.type("6\n");
  await dm.expectFigure("Armor class", "Rat 1", "16");

  await dm.figure("Current HP", "Rat 1").click();
  await dm.type("1");
  await table.send({ type: "ApplyDamage", combatantId, amount: 3 });
  await table.send({ type: "SetInitiative", combatantId, value: 9 });
  await table.send({ type: "NextTurn" });
  await dm.expectTurn("Rat 2");
  await dm.type("2\n");
  await dm.expectFigure("Current HP", "Rat 1", "5");

  await dm.button("Details of Rat 1").click();
  await dm.panel.getByLabel("Private notes").fill("Carries");
  await table.send({ type: "SetNotes", combatantId, text: "From another device" });
  await expectText(dm.page.getByRole("button", { name: "Undo" }), "notes");
  await dm.type(" the key");
  await dm.press("Tab");
  await dm.button("Save mine").click();
  await expect
    .poll(async () => (await table.combatant(combatantId)).secrets?.notes)
    .toBe("Carries the key");
});

test("leaving an untouched field doesn't reverse what someone else set meanwhile", async () => {
  const { table, combatantId, dm } = await threeRats();
  await dm.figure("Armor class", "Rat 1").click();
  await table.send({ type: "SetAc", combatantId, value: 3 });
  await dm.clickOutside();
  await dm.edit("Max HP", "Rat 2", "7");
  await dm.expectFigure("Max HP", "Rat 2", "7");
  await dm.expectFigure("Armor class", "Rat 1", "3");
});

test("a blow dealt while the server is down lands once when it is back", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const { table, combatantId, dm } = await threeRats();
  const banner = dm.page.getByText("Connection lost");
  await stage.server.kill();
  await dm.edit("Current HP", "Rat 1", "7");
  await expectText(banner, "1 change is waiting");
  await dm.addBox.fill("2 ogr");

  await stage.server.start();
  await expectGone(banner);
  await dm.expectFigure("Current HP", "Rat 1", "13");
  expect((await table.combatant(combatantId)).currentHp).toBe(13);
  await dm.type("es\n");
  await dm.expectOrder("Rat 1", "Rat 2", "Rat 3", "Ogre 1", "Ogre 2");
});
