import { expect, test } from "vitest";

import { Tracker } from "./dm/tracker";
import { button, characterCard, joinAs, keyIn, turnDock, turnOrder } from "./harness/phone";
import { expectGone, expectText, expectVisible, textsOf } from "./harness/reading";
import { HOST_KEY } from "./harness/server";
import { NETWORK_ERRORS, setUpStage } from "./harness/stage";

const stage = setUpStage();

test("a DM, a player and a TV fight on through kill -9, and nothing is lost", async () => {
  const dm = new Tracker(await stage.open(`/#${HOST_KEY}`));
  await dm.page.getByLabel("New table").fill("Friday game");
  await dm.press("Enter");
  await dm.addBox.fill("Mira hp 24 ac 15");
  await dm.press("Shift+Enter");
  await dm.expectOrder("Mira");
  await dm.addBox.fill("ogre");
  await dm.press("Enter");
  await dm.expectOrder("Mira", "Ogre");

  await dm.button("Share").click();
  await expectVisible(dm.dialog.getByRole("img", { name: "QR code of the invite link" }));
  const invite = await dm.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
  const phone = await joinAs(await stage.open(invite, "phone"), "Sam", "Mira");
  const card = characterCard(phone, "Mira");
  const tv = await stage.open("/screen", "tv");
  await expectText(tv.getByLabel("Pairing code"), /\w{3}/);
  await dm.button("Screens").click();
  await dm.dialog
    .getByRole("textbox", { name: /code/i })
    .fill(await tv.getByLabel("Pairing code").innerText());
  await dm.press("Enter");
  await tv.waitForURL("**/watch/*");
  await dm.press("Escape");

  await button(card, "Enter initiative").tap();
  await keyIn(phone, "30", "Set initiative");
  await dm.expectFigure("Initiative", "Mira", "30");
  await dm.button("Roll all initiative").click();
  await dm.button("Start combat").click();
  await expectText(turnDock(phone), "Your turn");
  await dm.edit("Current HP", "Ogre", "40");
  await expectText(turnOrder(tv), "Ogre Bloodied");
  await button(phone, "End turn").tap();
  await dm.expectTurn("Ogre");

  stage.allowErrors(NETWORK_ERRORS);
  await stage.server.kill();
  const lost = (page) => page.getByText("Connection lost");
  for (const page of [dm.page, phone, tv]) await expectVisible(lost(page));
  await button(card, "Damage").tap();
  await keyIn(phone, "13", "Take damage");
  await expectText(lost(phone), "1 change is waiting");
  await dm.button("Next turn").click();

  await stage.server.start();

  for (const page of [dm.page, phone, tv]) await expectGone(lost(page));
  await expectText(card, /11 ?\/24/);
  await expectText(turnDock(phone), "Your turn Round 2");
  await dm.expectFigure("Current HP", "Mira", "11");
  await dm.expectFigure("Current HP", "Ogre", "28");
  await expectText(tv.locator("header"), "Round 2 Now Mira");
  await expectText(turnOrder(tv), /Mira 11\/24 15 \| \S+ Ogre Bloodied/);

  const shown = await textsOf(phone.locator("main"));
  await phone.reload();
  await expect.poll(() => textsOf(phone.locator("main"))).toEqual(shown);
});
