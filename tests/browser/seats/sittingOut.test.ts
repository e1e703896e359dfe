import { expect, test } from "vitest";

import { region } from "../characters/party";
import { axeViolations } from "../harness/accessibility";
import { button, characterCard } from "../harness/phone";
import { expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { campaign } from "./seated";

const stage = setUpStage();

test("taking a character out of the order lets it sit out, and it returns as it was", async () => {
  const { table, ysolde, phone, dm } = await campaign(stage);
  await table.send({ type: "ApplyDamage", combatantId: ysolde, amount: 7 });
  const before = (await table.view()).characters[ysolde];

  await dm.row("Ysolde").hover();
  await dm.button("Remove Ysolde").click();
  await expectText(dm.dialog, "Removing it deletes its sheet.");
  expect(await axeViolations(dm.page)).toEqual([]);
  await button(dm.dialog, "Sit out").click();

  await dm.expectOrder();
  await expectVisible(region(phone, "Ysolde is sitting out"));
  expect(await phone.locator("main").innerText()).not.toContain("You have no character");
  expect(await axeViolations(phone)).toEqual([]);

  await dm.button("Party").click();
  await dm.button("Return Ysolde to play").click();
  await expectText(characterCard(phone, "Ysolde"), /19 ?\/ ?26/);
  expect((await table.view()).characters[ysolde]).toEqual(before);
});

test("either side can start or end a sitting out", async () => {
  const { phone, dm } = await campaign(stage);
  await dm.button("Party").click();

  await dm.button("Sit out").click();
  await button(phone, "Return to play").tap();
  await expectVisible(dm.button("Sheet"));

  await button(phone, "Let Ysolde sit out").tap();
  await expectText(dm.page.getByRole("list", { name: "Sitting out" }), "Ysolde");
});

test("a character is deleted only by the button that says so", async () => {
  const { table, ysolde, phone, dm } = await campaign(stage);
  await dm.row("Ysolde").focus();
  await dm.press("Delete");
  await expectVisible(dm.dialog);
  await dm.press("Escape");
  expect((await table.view()).characters).toHaveProperty(ysolde);

  await dm.row("Ysolde").hover();
  await dm.button("Remove Ysolde").click();
  await dm.button("Remove and delete the sheet").click();

  await expectText(phone.locator("main"), "You have no character yet");
  const { characters, absent } = await table.view();
  expect({ ...characters, ...absent }).toEqual({});
});
