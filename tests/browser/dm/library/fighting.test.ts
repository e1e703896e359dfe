import { expect, test } from "vitest";

import { axeViolations } from "../../harness/accessibility";
import { button } from "../../harness/phone";
import { expectText } from "../../harness/reading";
import { setUpStage } from "../../harness/stage";
import { expectOnScreen } from "../looks";
import { bestiaryOf, LANTERN_SPIRIT, PEAT_WYRM, REED_LURKER } from "./bestiary";
import { Library } from "./library";

const stage = setUpStage();

async function withImported(...monsters: object[]): Promise<Library> {
  const dm = await Library.atNewTable(stage);
  await dm.import(bestiaryOf("fen.json", ...monsters));
  await dm.closeDialog();
  return dm;
}

test("the add box and the builder list them beside bundled ones, at this table only", async () => {
  const dm = await withImported({ ...REED_LURKER, name: "Wolf" });
  await dm.addBox.fill("wolf");
  await expectText(dm.matches, "Wolf Fenbook CR 1 · HP 22 · AC 13");
  await expectText(dm.matches, /Wolf SRD [\d.]+ CR 1\/4/);

  await dm.addBox.clear();
  await dm.button("Encounters").click();
  await dm.button("New encounter").click();
  await dm.dialog.getByRole("combobox", { name: "Search the bestiary" }).fill("3 wolves");
  await dm.matches.filter({ hasText: "Fenbook" }).getByTitle("Add").click();
  await dm.button("Save encounter").click();
  await dm.dialog.getByRole("button", { name: /^Start/ }).click();
  await dm.expectFigure("Max HP", "Wolf 3", "22");

  const neighbour = await Library.atNewTable(stage);
  await neighbour.addBox.fill("wolf");
  await expectText(neighbour.matches, /^(?!.*Fenbook).*Wolf SRD/);
});

test("an imported boss attacks, calls for saves, recharges and acts legendarily", async () => {
  const dm = await withImported(PEAT_WYRM);
  await dm.table.add({ name: "Mira", side: "party", maxHp: 60, initiative: 5 });
  await dm.addBox.fill("peat wyrm init 20");
  await dm.press("Enter");
  await dm.button("Stat block of Peat Wyrm").click();
  await expectText(dm.panel, /AC 17 \(caked mud\).*Resistances Fire.*Source: Fenbook/);
  await dm.button(/^Start/).click();
  await dm.expectTurn("Peat Wyrm");

  await dm.typeD20(11);
  await dm.button(/^Attack with Lash/).click();
  await dm.aimAt("Mira");
  await expectText(dm.results, /Lash.* Hit \d+ slashing 15 /);
  const slashing = Number(/(\d+) slashing/.exec(await dm.results.innerText())![1]);
  await dm.expectHp("Mira", 60 - slashing);

  await dm.button(/^Call for saves against Marsh Gas/).click();
  await dm.typeDice("", { poison: 20 });
  await dm.aimAt("Mira");
  await dm.press("Enter");
  await expectText(dm.question("Mira"), "DC 14 CON save against Marsh Gas");
  await button(dm.question("Mira"), "Succeeds").click();
  await dm.expectHp("Mira", 60 - slashing - 10);
  await dm.expectCount("Marsh Gas", "0/1");

  await dm.advance("Mira");
  await dm.button("Wallow: Use").click();
  await dm.expectCount("Legendary Actions", "2/3");
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.advance("Peat Wyrm");
  await dm.expectCount("Legendary Actions", "3/3");
  await expectText(dm.page.locator("main"), /recharge.*Marsh Gas|Marsh Gas.*recharge/);
});

test("HP and AC that are words show as words, and the DM types the numbers", async () => {
  const dm = await withImported(LANTERN_SPIRIT);
  await dm.addBox.fill("lantern spirit");
  await dm.press("Enter");
  await dm.button("Stat block of Lantern Spirit").click();
  await expectText(dm.panel, /AC 11 \+ the spell's level .*HP half its summoner's/);
  await dm.expectFigure("Max HP", "Lantern Spirit", "HP");

  await dm.edit("Max HP", "Lantern Spirit", "14");
  await dm.expectHp("Lantern Spirit", 14);
});

test("those in the fight stay as they are through an edit and a deletion", async () => {
  const dm = await withImported(REED_LURKER);
  await dm.button("Library").click();
  await dm.button("Add to fight").click();
  await dm.button("Library").click();
  await dm.button("Edit").click();
  await dm.fillIn({ HP: "40", AC: "19" });
  await dm.button("Save creature").click();
  await expectText(dm.preview, "AC 19");
  await dm.button("Add to fight").click();

  await dm.button("Library").click();
  await dm.button("Delete").click();
  await dm.button("Delete for good?").click();
  await expectText(dm.dialog, "Your library is empty.");
  await dm.closeDialog();
  await dm.page.reload();
  const statBlocks = dm.button(/^Stat block of Reed Lurker/);
  await statBlocks.first().click();
  await expectText(dm.panel, /AC 13 .*HP 22/);
  await statBlocks.last().click();
  await expectText(dm.panel, /AC 19 .*HP 40/);
});

test("on a phone, tapping a creature brings its stat block and buttons into sight", async () => {
  const dm = await Library.atNewTable(stage, "phone");
  await dm.button("Library").tap();
  await dm.button("Bundled").tap();

  await dm.matches.filter({ hasText: "Adult Black Dragon" }).tap();

  await expectText(dm.preview, /^Adult Black Dragon/);
  await expectOnScreen(dm.button("Add to fight"));
});
