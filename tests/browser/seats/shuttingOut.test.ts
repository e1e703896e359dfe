import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button, characterCard, joinAs } from "../harness/phone";
import { expectText, expectVisible } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { campaign } from "./seated";

const stage = setUpStage();

test("a seat is taken back and the invite replaced in one step", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const { table, phone, dm } = await campaign(stage);
  await dm.button(/^Share/).click();
  await dm.button("Revoke the seat of Sam").dblclick();
  expect(await axeViolations(dm.page)).toEqual([]);
  expect(Object.values((await table.view()).seats)).toEqual([{ name: "Sam" }]);

  await dm.button("Revoke and replace the invite").click();
  await button(phone, "Join again").tap();
  await expectText(phone.locator("main"), "This invitation no longer works");

  const invite = () => dm.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
  await expect.poll(invite).not.toBe(table.links.invite);
  await joinAs(await stage.open(await invite(), "phone"), "Noor", "Ysolde");
});

test("a locked table seats nobody new, until it is unlocked", async () => {
  const { table, phone, dm } = await campaign(stage);
  await dm.button(/^Share/).click();
  await dm.button("Lock the table").click();
  await expectText(dm.dialog, "Locked: the invite seats nobody.");
  await dm.press("Escape");

  const stranger = await stage.open(table.links.invite, "phone");
  await expectText(stranger.locator("main"), "This table is locked");
  await phone.reload();
  await expectVisible(characterCard(phone, "Ysolde"));

  await dm.button(/^Share \(locked\)/).click();
  await dm.button("Unlock the table").click();
  await expectVisible(stranger.getByLabel("Your name"));
});
