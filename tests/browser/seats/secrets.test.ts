import { expect, test } from "vitest";

import { fold, region } from "../characters/party";
import { axeViolations } from "../harness/accessibility";
import { button, characterCard, keyIn, turnDock, turnOrder } from "../harness/phone";
import { expectGone, expectText, expectVisible, textsOf } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { campaign } from "./seated";

const stage = setUpStage();

test("the Players' view has the log that a screen opened now would get", async () => {
  const { table, phone, dm } = await campaign(stage);
  await table.add({ name: "Assassin" });
  await dm.button("Players' view").click();
  const log = region(dm.page, "The players' log");
  await expectText(log, "Assassin");
  expect(await axeViolations(dm.page)).toEqual([]);

  await dm.row("Assassin").hover();
  await dm.button("Hide Assassin").click();

  await expect.poll(() => log.innerText()).not.toContain("Assassin");
  await phone.reload();
  await expectText(phone.getByRole("log"), "Ysolde");
  expect(await textsOf(log.getByRole("listitem"))).toEqual(
    await textsOf(phone.getByRole("log").getByRole("listitem")),
  );
});

test("a hidden party member's player is told, and keeps playing it", async () => {
  const { table, ysolde, phone, dm } = await campaign(stage);
  await table.add({ name: "Ogre", initiative: 5 });
  await table.send({ type: "SetInitiative", combatantId: ysolde, value: 20 });
  const tv = await stage.open(table.links.spectator, "tv");
  const damage = button(characterCard(phone, "Ysolde"), "Damage");
  const place = await damage.boundingBox();

  await dm.row("Ysolde").hover();
  await dm.button("Hide Ysolde").click();
  await expectText(phone.locator("main"), "Ysolde is hidden from the other players");
  expect(await damage.boundingBox()).toEqual(place);
  expect(await axeViolations(phone)).toEqual([]);
  await expect.poll(() => textsOf(turnOrder(tv))).toEqual([expect.stringContaining("Ogre")]);

  await table.send({ type: "StartCombat" });
  await expectText(turnDock(phone), "Your turn");
  await damage.tap();
  await keyIn(phone, "6", "Take damage");
  await dm.expectFigure("Current HP", "Ysolde", "20");
  await button(phone, "End turn").tap();
  await dm.expectTurn("Ogre");
});

test("editing the sheet of a covered character keeps its real name", async () => {
  const { table, ysolde, phone } = await campaign(stage);
  await table.send({ type: "SetCoverName", combatantId: ysolde, value: "Innkeeper" });
  await expectText(turnOrder(phone), "Innkeeper");

  await button(phone, "Sheet").tap();
  await button(phone, "Edit").tap();
  const builder = phone.getByRole("dialog", { name: "Edit Ysolde" });
  await expectVisible(builder);
  expect(await builder.getByLabel("Name", { exact: true }).inputValue()).toBe("Ysolde");
  await fold(phone, "XP").tap();
  await builder.getByLabel("XP").fill("6,500");
  await button(builder, "Save").tap();
  await expectGone(builder);

  const { characters, combatants } = await table.view();
  expect(characters[ysolde].character).toMatchObject({ name: "Ysolde", xp: 6500 });
  expect(combatants[ysolde]).toMatchObject({ name: "Ysolde", secrets: { coverName: "Innkeeper" } });
});
