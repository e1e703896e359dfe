import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { Fight } from "./fight";

const stage = setUpStage();

test("a call for saves says what it lacks, and each answer settles one target", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Guard", count: 4, side: "party", maxHp: 30 });
  const dm = await Fight.open(stage, table);

  await dm.button("Call for a save").click();
  await dm.type("Web\n");
  await expectText(dm.alert, "The DC needs a number.");
  await dm.fillIn({ DC: "12", "Damage: dice or total": "9d1", "An effect on a failure": true });
  await dm.fillIn({ Condition: "Restrained" });
  await dm.pick("Call for saves");
  await expectText(dm.alert, "Choose at least one combatant.");
  await dm.pick("Party");
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.submit();

  await dm.question("Guard 1").getByRole("textbox").fill("1");
  await table.send({ type: "AddCombatant", name: "Latecomer" });
  await dm.row("Latecomer").waitFor();
  await dm.press("1", "Enter");
  await dm.expectHp("Guard 1", 21);
  await expectText(dm.row("Guard 1"), "Web");

  await dm.waiting.getByLabel("What you type").selectOption("I type the d20");
  await dm.answer("Guard 2", 21);
  await expectText(dm.question("Guard 2"), "The d20 must be a whole number from 1 to 20");
  expect(stage.traffic.violations.splice(0), "the 21 that was sent").toHaveLength(1);
  await dm.answer("Guard 2", 12);
  await dm.expectHp("Guard 2", 26);

  await button(dm.question("Guard 3"), "Dismiss it").dblclick({ delay: 100 });
  await expectText(dm.waiting, /Waiting for 1 .* Guard 4/i);
  await dm.expectHp("Guard 3", 30);
  await dm.waiting.getByLabel("Advantage on saves").selectOption("Advantage");
  await button(dm.waiting, "Roll all").click();
  await expectText(dm.log, /Guard 4 rolls DEX save: \d+ \[2d20kh1/);
  await expectGone(dm.waiting);
});

test("typed damage meets the defenses that the DM sets, and a conditional one asks", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre", maxHp: 59 });
  const rakshasa = await table.add({ creatureId: "srd52-rakshasa", maxHp: 100 });
  const dm = await Fight.open(stage, table);
  const hurt = async (name: string, type: string) => {
    await dm.figure("Current HP", name).click();
    await dm.press("7");
    await dm.dialog.getByLabel("Damage type").selectOption(type);
    await dm.dialog.getByLabel("Damage type").press("Enter");
  };

  await dm.openStatus("Ogre");
  await dm.panel.getByLabel("Resistant to", { exact: true }).selectOption("Fire");
  await dm.button("No longer resistant to fire").waitFor();
  await dm.panel.getByLabel("Vulnerable to", { exact: true }).selectOption("Fire");
  await hurt("Ogre", "Fire");
  await dm.expectHp("Ogre", 53);
  await dm.button("No longer resistant to fire").click();
  await hurt("Ogre", "Fire");
  await dm.expectHp("Ogre", 39);

  await hurt("Rakshasa", "Piercing");
  await expectText(dm.question("Rakshasa"), "7 damage becomes 14 if");
  expect((await table.combatant(rakshasa)).currentHp).toBe(100);
  expect(await axeViolations(dm.page)).toEqual([]);
  await button(dm.waiting, "It applies").click();
  await dm.expectHp("Rakshasa", 86);
});

test("a death save is due on the dying one's turn, and the DM can overrule the count", async () => {
  const table = await stage.newTable();
  const combatantId = await table.add({ name: "Mira", side: "party", maxHp: 20, initiative: 5 });
  await table.add({ name: "Ogre", initiative: 9 });
  await table.send({ type: "ApplyDamage", combatantId, amount: 20 });
  const dm = await Fight.open(stage, table);
  const pips = (words: string) => dm.button(`Death saves: ${words}`);

  await dm.advance("Ogre");
  await expectGone(dm.waiting);
  await dm.figure("Current HP", "Mira").click();
  await dm.fillIn({ "Critical hit": true, Amount: "1" });
  await dm.press("Enter");
  await dm.advance("Mira");
  await dm.answer("Mira", 10);
  await expectVisible(pips("1 made, 2 failed"));
  await expectGone(dm.waiting);
  await dm.press("Control+z");
  await expectVisible(dm.question("Mira"));

  await pips("0 made, 2 failed").click();
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.button("Failures: one more").click();
  await expectText(dm.row("Mira"), "Dead");
  await dm.button("Failures: one less").click();
  await dm.answer("Mira", 20);
  await dm.expectHp("Mira", 1);
});

test("every answer to a call for saves stays in sight until the next call", async () => {
  const table = await stage.newTable();
  const added = await table.send({ type: "AddCombatant", name: "Guard", count: 3, side: "party" });
  const ogre = await table.add({ creatureId: "srd52-ogre" });
  const dm = await Fight.open(stage, table);
  const call = { type: "ForceSave", ability: "DEX", dc: 25 } as const;

  await table.send({ ...call, combatantIds: added.combatantIds });
  await dm.answer("Guard 1", 26);
  await expectText(dm.tray, "Guard 1 saves");
  await button(dm.waiting, "Roll all").click();
  await expectText(dm.tray, /^Guard 1 saves.* Guard 2 fails \(\d+\) Guard 3 fails \(\d+\)$/);

  await table.send({ ...call, combatantIds: [ogre] });
  await expectText(dm.tray, /^Ogre fails \(\S+\)$/);
});
