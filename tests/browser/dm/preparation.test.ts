import type { Locator } from "playwright-core";
import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { expectGone, expectText, textsOf } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import type { Table } from "../harness/table";
import { GOBLIN, labelsOf, Tracker } from "./tracker";

const stage = setUpStage();

async function addFighter(table: Table, name: string, level: number): Promise<void> {
  const abilities = { STR: 15, DEX: 14, CON: 13, INT: 12, WIS: 10, CHA: 8 };
  const character = { ruleset: "5e", name, species: "human", class: "fighter", level, abilities };
  await table.send({ type: "CreateCharacter", character } as any);
}

async function tableWithParty(level: number): Promise<Table> {
  const table = await stage.newTable();
  for (const name of ["Mira", "Borin", "Ilse", "Tam"]) await addFighter(table, name, level);
  return table;
}

const prepareGoblins = (table: Table, count: number) =>
  table.send({ type: "SaveEncounter", name: "Ambush", groups: [{ creatureId: GOBLIN, count }] });
const prepared = async (table: Table) => Object.values((await table.view()).encounters!);
const foesAt = async (table: Table) =>
  Object.values((await table.view()).combatants).filter(({ side }) => side === "foe");

const search = (dm: Tracker) => dm.page.getByRole("combobox", { name: "Search the bestiary" });
const matches = (dm: Tracker) => dm.dialog.getByRole("listbox").getByRole("option");
const gauge = (dm: Tracker) => dm.dialog.getByRole("group", { name: "Difficulty", exact: true });
const entry = (dm: Tracker, name: string) => dm.dialog.getByRole("listitem", { name, exact: true });
const offer = (dm: Tracker) => dm.page.getByRole("form", { name: "The fight's XP" });
const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true });

async function openBuilder(table: Table, device?: "tablet" | "phone"): Promise<Tracker> {
  const dm = await Tracker.open(stage, table, device);
  await dm.button("Encounters").click();
  await dm.button("New encounter").click();
  await matches(dm).first().waitFor();
  return dm;
}

async function addFoes(dm: Tracker, line: string, name: string): Promise<void> {
  const before = await entry(dm, name).count();
  await search(dm).fill(line);
  await dm.press("Enter");
  await expect.poll(() => entry(dm, name).count()).toBe(before + 1);
}

test("a lair is built with its difficulty live, unseen by players, and started", async () => {
  const table = await tableWithParty(10);
  const screen = await stage.open(table.links.spectator, "tv");
  await screen.getByText("Borin").waitFor();
  const dm = await openBuilder(table);
  await dm.type("<b>Cinder</b> Hall");
  await addFoes(dm, "5 kobolds", "Kobold Warrior");
  await expectText(gauge(dm), "Low · 125 XP Low 6,400 Moderate 9,200 High 12,400");
  await field(entry(dm, "Kobold Warrior"), "One initiative").check();
  await addFoes(dm, "3 kobold", "Kobold Warrior");
  for (const option of ["Hidden", "Reveal on its first turn", "Roll HP"]) {
    await field(entry(dm, "Kobold Warrior").last(), option).check();
  }
  await addFoes(dm, "adult red dragon", "Adult Red Dragon");
  await field(entry(dm, "Adult Red Dragon"), "In its lair").check();
  await expectText(gauge(dm), /^Beyond high · [\d,]+ XP/);
  expect(await axeViolations(dm.page), "building").toEqual([]);

  await dm.button("Save encounter").click();
  await expectText(
    entry(dm, "<b>Cinder</b> Hall"),
    "5 × Kobold Warrior, 3 × Kobold Warrior (hidden), Adult Red Dragon",
  );
  const creatureId = "srd52-kobold-warrior";
  expect((await prepared(table))[0].groups).toEqual([
    { creatureId, count: 5, sharesInitiative: true },
    { creatureId, count: 3, hidden: true, revealsOnTurn: true, rollHp: true },
    { creatureId: "srd52-adult-red-dragon", count: 1, inLair: true },
  ]);
  expect(await axeViolations(dm.page), "the list").toEqual([]);
  expect(stage.traffic.framesReceivedBy(screen).join()).not.toMatch(/Cinder|kobold|dragon/i);

  await dm.button("Start").click();
  await expectGone(dm.dialog);
  await screen.getByText("Adult Red Dragon", { exact: true }).waitFor();
  expect((await foesAt(table)).filter(({ hidden }) => hidden)).toHaveLength(3);
  await expectText(dm.page.getByText("Difficulty:"), "Beyond high");
});

test("four groups of foes are in sight together on a small laptop", async () => {
  const dm = await openBuilder(await tableWithParty(5));
  await dm.page.setViewportSize({ width: 1366, height: 768 });
  for (const name of ["Knight", "Mage", "Ghost", "Troll"]) await addFoes(dm, name, name);
  await expectText(gauge(dm), /XP Low/);
  const foes = dm.dialog.getByRole("list", { name: "Foes" });
  expect(await foes.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
});

test("the bestiary filters by CR, type and size, and previews a stat block", async () => {
  const dm = await openBuilder(await stage.newTable(), "tablet");
  for (const [filter, label] of [
    ["CR from", "17"],
    ["CR to", "17"],
    ["Type", "Dragon"],
    ["Size", "Huge"],
  ]) {
    await field(dm.dialog, filter).selectOption({ label });
  }
  await expect
    .poll(() => textsOf(matches(dm)))
    .toEqual(["Adult Gold Dragon SRD 5.2.1 CR 17", "Adult Red Dragon SRD 5.2.1 CR 17"]);
  const preview = dm.page.getByRole("region", { name: "Preview" });
  await matches(dm).last().tap();
  await expectText(preview, /Adult Red Dragon.*HP 256/);
  await search(dm).press("ArrowDown");
  await expectText(preview, /^Adult Gold Dragon/);

  await dm.button("Add").tap();
  await matches(dm).first().getByTitle("Add").tap();
  await dm.button("One more").tap();
  expect(await field(entry(dm, "Adult Gold Dragon"), "Count").inputValue()).toBe("3");
  await expectText(gauge(dm), "54,000 XP A rating needs a party");
  await field(dm.dialog, "Size").selectOption({ label: "Tiny" });
  await dm.dialog.getByText("No creature matches.").waitFor();
  expect(await axeViolations(dm.page)).toEqual([]);
});

test("the rating follows the method, the party and the foes on the table", async () => {
  const table = await tableWithParty(1);
  await prepareGoblins(table, 4);
  const dm = await Tracker.open(stage, table);
  await dm.press("b");
  await expectText(entry(dm, "Ambush"), "Low · 200 XP");
  await table.add({ creatureId: GOBLIN, count: 5 });
  await expectText(gauge(dm), "Moderate · 250 XP");
  await dm.button("2014 thresholds").click();
  await expectText(gauge(dm), "Deadly · 250 XP, counted as 500 Easy 100 Medium 200 Hard 300");

  await dm.button("Edit").click();
  await expectText(gauge(dm), "Deadly · 200 XP, counted as 400");
  await addFighter(table, "Wren", 1);
  await expectText(gauge(dm), "Hard · 200 XP, counted as 400");
});

test("a custom foe's bad figure is named, and the draft outlasts that and closing", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const table = await stage.newTable();
  const dm = await openBuilder(table, "phone");
  await dm.button("Custom foe").tap();
  await dm.type("Old Gnarl");
  const gnarl = entry(dm, "Old Gnarl");
  await field(gnarl, "AC").fill("13");
  await field(gnarl, "HP").fill("lots");
  await dm.button("Save encounter").tap();
  await expectText(dm.alert, "Old Gnarl: HP must be a whole number, not “lots”.");
  await field(gnarl, "HP").fill("0");
  await dm.button("Save encounter").tap();
  await expectText(dm.alert, "Old Gnarl: HP must be a whole number from 1 to 999999.");
  // The limit is the server's to state, so that one command was sent beyond the schema.
  expect(stage.traffic.violations.splice(0)).toEqual([expect.stringContaining('"maxHp":0')]);
  expect(await axeViolations(dm.page)).toEqual([]);

  await field(gnarl, "HP").fill("40");
  await dm.press("Escape");
  await expectGone(dm.dialog);
  await dm.button("Encounters").tap();
  await dm.button("Save encounter").tap();
  await dm.button("Edit").waitFor();
  expect(await prepared(table)).toMatchObject([
    { name: "Old Gnarl", groups: [{ name: "Old Gnarl", count: 1, maxHp: 40, ac: 13 }] },
  ]);
});

test("an edit is saved or discarded, and survives a deletion elsewhere", async () => {
  const table = await stage.newTable();
  const { encounterId } = await prepareGoblins(table, 4);
  const dm = await Tracker.open(stage, table);
  await dm.press("b");
  const edits: [meanwhile: () => Promise<unknown>, presses: string[], count: number][] = [
    [async () => {}, ["Save encounter"], 3],
    [async () => {}, ["Cancel", "Discard the changes?"], 3],
    [() => table.send({ type: "DeleteEncounter", encounterId }), ["Save encounter"], 2],
  ];
  for (const [meanwhile, presses, count] of edits) {
    await dm.button("Edit").click();
    await dm.button("One fewer").click();
    await meanwhile();
    const { undoLabel } = await table.view();
    await dm.page.getByText(`Undo: ${undoLabel}`).waitFor();
    for (const button of presses) await dm.button(button).click();
    await expectText(entry(dm, "Ambush"), `${count} × Goblin Warrior`);
    expect(await prepared(table)).toMatchObject([{ groups: [{ creatureId: GOBLIN, count }] }]);
  }

  await dm.button("Delete").click();
  await dm.button("Delete it?").click();
  await expectGone(entry(dm, "Ambush"));
  expect(await prepared(table)).toEqual([]);
});

test("reinforcements join a running fight, and starting over it asks first", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre", initiative: 30 });
  await table.send({ type: "StartCombat" });
  await prepareGoblins(table, 2);
  const dm = await Tracker.open(stage, table);
  await dm.press("b");
  await dm.button("Send as reinforcements").click();
  await expectGone(dm.dialog);
  await expect.poll(() => dm.rows.count()).toBe(3);
  await dm.expectTurn("Ogre");

  await dm.press("b");
  await dm.button("Start").click();
  expect(await foesAt(table)).toHaveLength(3);
  await dm.button("End this fight and start?").click();
  await expect
    .poll(async () => (await labelsOf(dm.rows)).sort())
    .toEqual(["Goblin Warrior 1", "Goblin Warrior 2"]);
});

test("a fight's end offers its XP, to be changed and split, or declined", async () => {
  const table = await tableWithParty(1);
  const goblin = await table.add({ creatureId: GOBLIN, count: 3 });
  await table.send({ type: "StartCombat" });
  await table.send({ type: "ApplyDamage", combatantId: goblin, amount: 99 });
  const xp = async () =>
    Object.values((await table.view()).characters).map(({ character }) => character.xp ?? 0);
  const dm = await Tracker.open(stage, table);
  await dm.addBox.focus();
  await table.send({ type: "EndCombat" });
  await expectText(offer(dm), "The fallen are worth 50 XP, and all the foes 150 XP.");
  await dm.expectFocus("Add combatants");
  expect(await axeViolations(dm.page)).toEqual([]);

  const amount = field(offer(dm), "XP to share");
  expect(await amount.inputValue()).toBe("50");
  await amount.fill("half");
  await dm.press("Enter");
  await expectText(dm.alert, "XP must be a whole number, not “half”.");
  await amount.fill("1,000");
  await dm.button("Split among the party").click();
  await expectGone(offer(dm));
  expect(await xp()).toEqual([250, 250, 250, 250]);

  await dm.press("Control+z");
  await dm.button("No XP").click();
  await expectGone(offer(dm));
  expect(await xp()).toEqual([0, 0, 0, 0]);
});
