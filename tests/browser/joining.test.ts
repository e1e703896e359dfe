import { expect, test } from "vitest";

import { axeViolations } from "./harness/accessibility";
import { button, characterCard, joinAs } from "./harness/phone";
import { expectText, expectVisible } from "./harness/reading";
import { NETWORK_ERRORS, setUpStage } from "./harness/stage";

const stage = setUpStage();

async function tableWithMira() {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 20 });
  return { table, mira, phone: await stage.open(table.links.invite, "phone") };
}

test("a name and one tap lead to the character, and a reload or a new scan keeps it", async () => {
  const { table, mira, phone } = await tableWithMira();
  await expectVisible(button(phone, "Mira"));
  expect(await axeViolations(phone)).toEqual([]);

  await phone.keyboard.type("Sam");
  await button(phone, "Mira").tap();
  await expectText(characterCard(phone, "Mira"), "20");
  expect(phone.url()).not.toContain("#");

  await phone.reload();
  await expectVisible(characterCard(phone, "Mira"));
  await phone.goto("about:blank");
  await phone.goto(table.links.invite);
  await expectVisible(characterCard(phone, "Mira"));
  const { seats, combatants } = await table.view();
  expect(seats).toEqual({ [combatants[mira].seatId]: { name: "Sam" } });
});

test("a character can't be taken without a name", async () => {
  const { table, phone } = await tableWithMira();

  await button(phone, "Mira").tap();

  await expectText(phone.getByRole("alert"), "Type your name first.");
  expect((await table.view()).seats).toEqual({});
});

test("the choice follows the table while a name is being typed", async () => {
  const { table, mira, phone } = await tableWithMira();
  await phone.getByLabel("Your name").fill("Sa");

  await stage.server.api.takeSeat(table.keys.inviteToken, table.id, {
    name: "Quick",
    combatantId: mira,
  });
  await table.add({ name: "Traitor", side: "party", hidden: true });
  await table.add({ name: "Brann", side: "party" });

  await expectVisible(button(phone, "Brann"));
  expect(await button(phone, "Mira Taken").isDisabled()).toBe(true);
  expect(await phone.locator("main").innerText()).not.toContain("Traitor");
  await phone.keyboard.type("m");
  expect(await phone.getByLabel("Your name").inputValue()).toBe("Sam");
});

test("a player who came early claims a character later", async () => {
  const table = await stage.newTable();
  const phone = await stage.open(table.links.invite, "phone");
  await phone.getByLabel("Your name").fill("Sam");
  await phone.keyboard.press("Enter");
  await expectText(phone.locator("main"), "You have no character yet");

  await table.add({ name: "Brann", side: "party" });
  await button(phone, "Play Brann").tap();

  await expectText(characterCard(phone, "Brann"), "No hit points yet");
});

test("a revoked seat says so at once, and its player may ask again", async () => {
  const { table, mira, phone } = await tableWithMira();
  await joinAs(phone, "Sam", "Mira");

  await table.send({ type: "RevokeSeat", seatId: (await table.combatant(mira)).seatId });

  await expectText(phone.locator("main"), "Your seat is gone");
  await button(phone, "Join again").tap();
  await expectVisible(button(phone, "Mira"));
  expect(await phone.getByLabel("Your name").inputValue()).toBe("Sam");
});

test("a replaced invitation says so, and the new one works in the same tab", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const { table, phone } = await tableWithMira();

  await table.send({ type: "RotateLink", link: "invite" });
  await expectText(phone.locator("main"), "This invitation no longer works");

  await phone.goto((await stage.server.api.tableKeys(table.keys.dmToken, table.id)).links.invite);
  await expectVisible(button(phone, "Mira"));
});
