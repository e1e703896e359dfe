import type { Page } from "playwright-core";
import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button, characterCard, joinAs } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { campaign, openOverRelay } from "./seated";

const stage = setUpStage();

async function askForYsolde(phone: Page, name: string): Promise<void> {
  await phone.getByLabel("Your name").fill(name);
  await button(phone, "Ysolde Ask the DM").tap();
  await expectText(phone.locator("main"), "You asked for Ysolde. Waiting for the DM");
}

test("a new phone asks, and one click on the tracker hands the character over", async () => {
  const { table, ysolde, phone: oldPhone, dm } = await campaign(stage);
  const { page: phone, relay } = await openOverRelay(stage, table.links.invite, "phone");
  await askForYsolde(phone, "Sam");
  const request = dm.page.getByRole("group", { name: "Sam asks for Ysolde" });
  await expectText(request, "That closes the seat of Sam, who is connected now.");
  expect(await axeViolations(dm.page)).toEqual([]);
  expect(await axeViolations(phone)).toEqual([]);

  relay.loseReplies();
  await button(request, "Approve").click();
  await expectText(oldPhone.locator("main"), "Your seat is gone");
  relay.cut();

  await expectText(characterCard(phone, "Ysolde"), "26");
  expect(await phone.locator("main").innerText()).not.toContain("You asked");
  await expectGone(request);
  const { seats, combatants } = await table.view();
  expect(seats).toEqual({ [combatants[ysolde].seatId]: { name: "Sam" } });
});

test("a declined player is told, and may ask again from their seat", async () => {
  const { table, phone: holder, dm } = await campaign(stage);
  const phone = await stage.open(table.links.invite, "phone");
  await askForYsolde(phone, "Noor");
  expect(await holder.locator("main").innerText()).not.toContain("asked for");

  await dm.button("Decline").click();
  await expectText(phone.locator("main"), "The DM didn't hand Ysolde over.");
  await expectVisible(characterCard(holder, "Ysolde"));

  await holder.close();
  await dm.button(/^Share/).click();
  await button(phone, "Ask the DM for Ysolde").tap();
  await expectText(dm.dialog, "Noor asks for Ysolde. That closes the seat of Sam, who is away.");
  await button(dm.dialog, "Approve").click();
  await expectVisible(characterCard(phone, "Ysolde"));
});

test("a seat's own link seats a new phone at a locked table, and is remembered", async () => {
  const { table, dm } = await campaign(stage);
  await dm.button(/^Share/).click();
  await dm.button("Lock the table").click();
  await dm.button("Code for the seat of Sam").click();
  await expectVisible(dm.dialog.getByRole("img", { name: "QR code of the seat of Sam" }));
  expect(await axeViolations(dm.page)).toEqual([]);
  const link = await dm.dialog.getByRole("textbox", { name: "Seat link" }).inputValue();

  const phone = await stage.open(table.links.invite, "phone");
  await expectText(phone.locator("main"), "This table is locked");
  await phone.goto(link);
  await expectVisible(characterCard(phone, "Ysolde"));
  expect(phone.url()).not.toContain("#");
  await phone.reload();
  await expectVisible(characterCard(phone, "Ysolde"));

  await expectVisible(characterCard(await stage.open(link, "phone"), "Ysolde"));
  expect(Object.values((await table.view()).seats)).toEqual([{ name: "Sam" }]);
});

test("a lost reply to taking a seat gives the same seat, even after a reload", async () => {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 20 });
  const phone = await stage.open(table.links.invite, "phone");
  stage.allowErrors(NETWORK_ERRORS);
  // The request reaches the server, and its reply doesn't reach the page.
  await phone.route("**/seats", async (route) => {
    const { inviteToken } = table.keys;
    await stage.server.api.takeSeat(inviteToken, table.id, route.request().postDataJSON());
    await route.abort();
  });
  await phone.getByLabel("Your name").fill("Sam");
  await button(phone, "Mira").tap();
  await expectText(phone.getByRole("alert"), "The server can't be reached");
  const { seatId } = await table.combatant(mira);
  await phone.unroute("**/seats");

  await phone.reload();
  await joinAs(phone, "Sam", "Mira");

  expect((await table.view()).seats).toEqual({ [seatId]: { name: "Sam" } });
});
