import { expect, test } from "vitest";

import { addCharacter, lastRoll, region } from "../characters/party";
import { Tracker } from "../dm/tracker";
import { axeViolations } from "../harness/accessibility";
import { button, characterCard, joinAs, keyIn } from "../harness/phone";
import { expectGone, expectText } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { HERO, heroInAFight } from "./heroes";

const stage = setUpStage();

test("a multiclass sheet marks figures set by hand, and has its working and hit dice", async () => {
  const { table, vex, phone, card, dialog } = await heroInAFight(stage, {
    abilities: { ...HERO.abilities, INT: 13 },
    classes: [
      { class: "fighter", level: 3 },
      { class: "wizard", level: 2 },
    ],
    build: {
      armor: "chain-mail",
      arms: [{ name: "Sting", base: "shortsword", bonus: 1 }],
      adjustments: [{ figure: "ac", by: 1, reason: "A charm" }],
    },
  });
  await button(card, "Sheet").tap();
  await expectText(card, /Level 5 Human Fighter 3 .*\/ Wizard 2/);
  expect(await card.getByRole("img", { name: "set by hand" }).count()).toBe(1);
  expect(await axeViolations(phone)).toEqual([]);

  await button(card, "Sting").tap();
  await button(card, "To hit +7").tap();
  await expectText(lastRoll(phone), /Sting to hit.* 1d20\+7/);

  await button(card, "Show working").tap();
  await expectText(dialog, /AC 17 Chain mail 16, .*A charm \+1/i);
  expect(await axeViolations(phone)).toEqual([]);
  await button(dialog, "Close").tap();

  await table.send({ type: "ApplyDamage", combatantId: vex, amount: 20 });
  await button(card, "Spend a d6 · 2 left").tap();
  await expectText(region(card, "Hit dice"), /4 of 5 left Spend a d10 · 3 left.*d6 · 1 left/);
});

test("a player's change of level waits in the DM's sight, to be declined or approved", async () => {
  const table = await stage.newTable();
  const vex = await addCharacter(table, HERO);
  const tracker = await Tracker.open(stage, table);
  await tracker.button("Party").click();
  await tracker.page.getByLabel("Players' edits of level and XP").selectOption("Wait for me");
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Vex");
  const token = await phone.evaluate(
    (id) => localStorage.getItem(`roundkeeper:seat:${id}`),
    table.id,
  );
  const character = { ...HERO, level: 6 };
  const propose = () =>
    stage.server.api.sendCommand(token!, table.id, {
      type: "EditCharacter",
      combatantId: vex,
      character,
    });
  const proposal = tracker.page.getByRole("group", { name: "Vex asks for level 5 to 6" });

  await propose();
  await expectText(characterCard(phone, "Vex"), "Waiting for the DM to approve level 5 to 6");
  expect(await axeViolations(tracker.page)).toEqual([]);
  await button(proposal, "Decline").click();
  await expectText(characterCard(phone, "Vex"), "The DM declined your change.");
  await expectGone(proposal);

  await propose();
  await button(proposal, "Approve").press("Enter");
  await expectText(tracker.panel, "Level 6 Human Fighter");
});

test("a Basic Fantasy thief's skills and saves take real dice, and are judged", async () => {
  const table = await stage.newTable();
  await table.send({ type: "SetRules", ruleset: "basic-fantasy" });
  await addCharacter(table, { ...HERO, ruleset: "basic-fantasy", class: "thief", level: 1 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Vex");
  await button(phone, "Sheet").tap();
  await button(phone, "Real die").tap();

  await button(phone, "Open locks 25%").tap();
  await keyIn(phone, "26", "Use this roll");
  await expectText(lastRoll(phone), "26 Open locks (25%) Failure");
  await button(phone, "Death ray or poison 13+").tap();
  await keyIn(phone, "13", "Use this roll");
  await expectText(lastRoll(phone), "Death ray or poison (13+) Success");
});
