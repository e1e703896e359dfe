import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { joinAs } from "../harness/phone";
import { expectText, expectVisible } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { Table } from "../harness/table";
import { Tracker } from "./tracker";

const stage = setUpStage();

async function sharing() {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 20 });
  const dm = await Tracker.open(stage, table);
  await dm.button("Share").click();
  const link = (name: string) => dm.dialog.getByRole("textbox", { name }).inputValue();
  return { table, mira, dm, link };
}

test("the DM's token leaves the address bar, and no other opens the tracker", async () => {
  const { table, dm } = await sharing();
  expect(dm.page.url()).toBe(`${stage.server.origin}/dm/${table.id}`);

  for (const fragment of ["", `#${table.keys.spectatorToken}`]) {
    const stranger = await stage.open(`/dm/${table.id}${fragment}`);
    await expectText(stranger.getByRole("heading"), "This page needs the DM's link");
  }
});

test("each link is shown with its QR code, and can be replaced", async () => {
  const { table, dm, link } = await sharing();
  const code = dm.dialog.getByRole("img", { name: "QR code of the invite link" }).locator("path");
  expect(await link("Invite link")).toBe(table.links.invite);
  const backdrop = await dm.dialog.evaluate(
    (each) => getComputedStyle(each, "::backdrop").backgroundColor,
  );
  expect(backdrop, "what covers the secrets while players scan").toBe("rgb(0, 0, 0)");
  const oldCode = await code.getAttribute("d");

  await dm.button("Replace this link").click();
  await dm.button("Yes, replace it").click();
  await expect.poll(() => link("Invite link")).not.toBe(table.links.invite);
  expect(await link("Invite link")).toBe((await Table.find(stage.server, table.id)).links.invite);
  expect(await code.getAttribute("d")).not.toBe(oldCode);

  await dm.button("Screens").click();
  expect(await link("Spectator link")).toBe(table.links.spectator);
  expect(await link("Overlay link")).toBe(table.links.overlay);
  await expectVisible(dm.dialog.getByRole("img", { name: "QR code of the spectator link" }));
});

test("the DM sees who is connected, hands out a character, and revokes a seat", async () => {
  const { table, mira, dm } = await sharing();
  const { seatId } = await stage.server.api.takeSeat(table.keys.inviteToken, table.id, {
    name: "Noor",
  });
  const seats = dm.dialog.getByRole("list", { name: "Seats" });
  await expectText(seats, "Noor away");
  await table.add({ name: "Secret ally", side: "party", hidden: true });
  await dm.dialog.getByLabel("Mira").selectOption("Noor");
  await expect.poll(async () => (await table.combatant(mira)).seatId).toBe(seatId);

  await dm.button("Revoke the seat of Noor").click();
  await dm.button("Yes, revoke it").click();
  await expectText(dm.dialog, "Nobody has joined yet");

  await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  await expectText(seats, "Sam connected");
  await expectText(dm.dialog, "Connected: 1 player, 0 screens");
  expect(await dm.dialog.innerText()).not.toContain("Secret ally");
});

test("typing a TV's code pairs it, and a wrong code says so", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const { table, dm } = await sharing();
  const pairing = await stage.server.api.startPairing();
  await dm.button("Screens").click();
  await expectText(dm.dialog, `${stage.server.origin}/screen`);

  await dm.dialog.getByLabel("Code on the TV").fill("nope");
  await dm.press("Enter");
  await expectText(dm.dialog.getByRole("alert"), /code/);
  await dm.dialog.getByLabel("Code on the TV").fill(pairing.code.toLowerCase());
  await dm.press("Enter");
  await expectText(dm.dialog.getByRole("status"), "Paired");
  expect((await stage.server.api.pairingStatus(pairing.token)).tableId).toBe(table.id);
});

test("the device that replaces the DM link carries on, and the others are shut out", async () => {
  const { table, dm, link } = await sharing();
  const tablet = await Tracker.open(stage, table, "tablet");
  const tv = await stage.open(table.links.spectator, "tv");
  await dm.button("DM").click();
  await expectVisible(dm.button("Show the DM link"));
  expect(await dm.dialog.locator("input, [role=img]").count(), "what players could scan").toBe(0);
  await dm.button("Show the DM link").click();
  expect(await link("DM link")).toBe(table.links.dm);

  await dm.button("Replace this link").click();
  await dm.button("Yes, replace it").click();

  await expectText(dm.dialog, "Replaced. The old link no longer works.");
  await expectText(tablet.page.locator("main"), /^This DM link no longer works It was replaced/);
  const renewed = await Table.find(stage.server, table.id);
  expect(renewed.links).toEqual({
    ...table.links,
    dm: expect.not.stringContaining(table.links.dm),
  });
  await expect.poll(() => link("DM link")).toBe(renewed.links.dm);
  expect(await axeViolations(dm.page)).toEqual([]);

  await dm.press("Escape");
  await dm.edit("Current HP", "Mira", "3");
  await expectText(tv.locator("main"), /17 ?\/ ?20/);
  await dm.page.reload();
  await dm.expectFigure("Current HP", "Mira", "17");

  await tablet.page.goto(renewed.links.dm);
  await tablet.expectFigure("Current HP", "Mira", "17");
});

test("a DM link that couldn't be replaced says so, and still works", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const { table, dm, link } = await sharing();
  await dm.button("DM").click();
  await dm.button("Show the DM link").click();
  await stage.server.kill();

  await dm.button("Replace this link").click();
  await dm.button("Yes, replace it").click();
  await expectText(dm.dialog.getByRole("alert"), "The server can't be reached");
  await stage.server.start();

  expect(await link("DM link")).toBe(table.links.dm);
  await dm.press("Escape");
  await dm.edit("Current HP", "Mira", "3");
  await dm.expectFigure("Current HP", "Mira", "17");
});
