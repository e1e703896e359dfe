import { expect, test } from "vitest";

import { axeViolations } from "../../harness/accessibility";
import { button } from "../../harness/phone";
import { expectGone, expectText } from "../../harness/reading";
import { setUpStage } from "../../harness/stage";
import { skirmish } from "../actions/skirmish";
import { DRAGON, Fight } from "../fight";
import { spell } from "./spells";

const stage = setUpStage();

test("the Mage's Fireball takes two presses beside its targets, and is counted", async () => {
  const { dm } = await skirmish(stage, { creatureId: "srd52-mage" });
  await expectText(spell(dm, "Fireball"), "L4 · DC 14 DEX · 2 left");
  const presses = await dm.countPresses();

  await spell(dm, "Fireball").click();
  await expectText(dm.aiming, "9d6 fire");
  await dm.aimAt("Brak", "Mira");
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.press("Enter");

  await expectText(dm.question("Mira"), "DC 14 DEX save against Fireball");
  await expectText(dm.waiting, /Waiting for 2/i);
  await expectText(spell(dm, "Fireball"), "1 left");
  expect(await presses()).toBe(2 + 2);
});

test("Spirit Guardians fires on later turns with no press, until the DM ends it", async () => {
  const table = await stage.newTable();
  await table.add({ creatureId: "srd52-priest", side: "ally", initiative: 20 });
  const ogre = await table.add({ creatureId: "srd52-ogre", maxHp: 200, initiative: 10 });
  await table.send({ type: "StartCombat" });
  const dm = await Fight.open(stage, table);
  const ogreHp = async () => (await table.combatant(ogre)).currentHp!;
  const lasting = dm.page.getByRole("group", { name: "Spirit Guardians", exact: true });
  await spell(dm, "Spirit Guardians").click();
  await dm.aimAt("Ogre");
  await dm.press("Enter");
  await expectText(lasting, "1 inside");
  expect(await axeViolations(dm.page)).toEqual([]);
  const presses = await dm.countPresses();

  for (let round = 0; round < 2; round++) {
    const before = await ogreHp();
    await table.send({ type: "NextTurn" });
    await table.send({ type: "NextTurn" });
    const after = await ogreHp();
    expect(after).toBeLessThan(before);
    await dm.expectHp("Ogre", after);
    await expectText(dm.tray, `Ogre takes ${before - after}`);
  }
  expect(await presses()).toBe(0);

  await button(lasting, "End the spell Spirit Guardians").click();
  await expectGone(dm.button("Take Ogre out of Spirit Guardians"));
});

test("a legendary action casts its spell, whose text the DM is shown", async () => {
  const { dm } = await skirmish(stage, { creatureId: DRAGON });
  await dm.advance("Brak");

  await dm.action("Commanding Presence: Command").click();
  await dm.aimAt("Mira", "Odo");

  await expectText(dm.question("Odo"), "DC 20 WIS save against Command");
  await expectText(dm.tray.getByRole("note"), "obeying one order");
});

test("the Mage is offered Shield against a hit that it would turn", async () => {
  const { table, dm, foe } = await skirmish(stage, { creatureId: "srd52-mage" });
  const ogre = await table.add({ creatureId: "srd52-ogre", side: "ally", initiative: 1 });
  const club = { action: "Greatclub", targetIds: [foe], rolls: [10] };
  await table.send({ type: "UseAction", combatantId: ogre, ...club });
  await expectText(dm.question("Mage"), "could cast Shield against Ogre's hit");

  await dm.button("Cast Shield").click();

  await expectText(dm.results, "Mage Miss");
  await dm.expectFigure("Armor class", "Mage", "20");
});

test("a character's spell is found by key, and takes the chosen slot and shape", async () => {
  const table = await stage.newTable();
  const abilities = { STR: 9, DEX: 13, CON: 13, INT: 15, WIS: 9, CHA: 9 };
  const wizard = { name: "Vex", species: "human", class: "wizard", level: 9, abilities };
  const character = { ruleset: "5e" as const, ...wizard, spells: ["Light", "Polymorph"] };
  const [vex] = (await table.send({ type: "CreateCharacter", character })).combatantIds;
  await table.send({ type: "SetInitiative", combatantId: vex, value: 20 });
  await table.add({ creatureId: "srd52-ogre", side: "ally", initiative: 10 });
  await table.send({ type: "StartCombat" });
  const dm = await Fight.open(stage, table);

  await dm.press("j");
  await dm.page.getByLabel("Search spells").fill("poly");
  await dm.press("Enter");
  await dm.button(/^Level 5/).click();
  await dm.aiming.getByLabel("Creature").selectOption("srd52-wolf");
  await dm.aimAt("Ogre");

  await expectText(dm.row("Ogre"), "Wolf");
  expect((await table.view()).characters[vex].spellSlotsLeft).toEqual([4, 3, 3, 3, 0]);
});
