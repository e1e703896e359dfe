import { readFile } from "node:fs/promises";

import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { expectGone, expectText, textsOf } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import type { Table } from "../harness/table";
import { labelsOf, Tracker } from "./tracker";

const stage = setUpStage();

/** Eight steps, in which Mira fells an Ogre and a hidden Assassin stabs her. */
async function pastFight(): Promise<{ table: Table; mira: string }> {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 30, initiative: 20 });
  const ogre = await table.add({ name: "<i>Ogre</i>", maxHp: 59, ac: 11, initiative: 5 });
  await table.add({ name: "Assassin", maxHp: 40, initiative: 10, hidden: true });
  await table.send({ type: "StartCombat" });
  await table.send({ type: "ApplyDamage", combatantId: ogre, amount: 37 });
  await table.send({ type: "ToggleCondition", combatantId: ogre, condition: "prone" });
  await table.send({ type: "ApplyDamage", combatantId: ogre, amount: 22 });
  await table.send({ type: "NextTurn" });
  await table.send({ type: "ApplyDamage", combatantId: mira, amount: 9 });
  await table.send({ type: "NextTurn" });
  await table.send({ type: "EndCombat" });
  return { table, mira };
}

const past = (dm: Tracker) => dm.page.getByRole("region", { name: "The table in the past" });
const pastRow = (dm: Tracker, name: string) => past(dm).getByRole("listitem", { name });
const happened = (dm: Tracker) => dm.page.getByRole("status", { name: "What happened" });
const slider = (dm: Tracker) => dm.page.getByRole("slider");
const fights = (dm: Tracker) => dm.page.getByRole("list", { name: "Fights" }).getByRole("button");

async function expectStep(dm: Tracker, step: string): Promise<void> {
  await expect.poll(() => slider(dm).getAttribute("aria-valuetext")).toBe(`Step ${step}`);
  await expect.poll(() => past(dm).getAttribute("aria-busy")).toBe("false");
}

async function openTimeline(table: Table, device?: "tablet" | "phone"): Promise<Tracker> {
  const dm = await Tracker.open(stage, table, device);
  await dm.button("Timeline").click();
  await expectStep(dm, "1 of 8");
  return dm;
}

test("the keyboard steps through a fight, as the DM and as the players saw it", async () => {
  const dm = await openTimeline((await pastFight()).table);
  await expectText(past(dm), "The past, as you saw it Round 1");
  await expectText(pastRow(dm, "<i>Ogre</i>"), "59/59");
  await dm.press("ArrowRight");
  await expectText(pastRow(dm, "Ogre"), "22/59");
  await expectText(happened(dm), "37");
  expect(await axeViolations(dm.page)).toEqual([]);

  await dm.button("As the players").click();
  await expectText(past(dm), "The past, as players saw it");
  await expectStep(dm, "2 of 8");
  expect(await labelsOf(past(dm).getByRole("listitem"))).toEqual(["Mira", "<i>Ogre</i>"]);
  expect(await textsOf(pastRow(dm, "Ogre"))).toEqual(["5 <i>Ogre</i> Bloodied"]);
  expect((await textsOf(happened(dm))).join()).not.toContain("37");

  await slider(dm).press("End");
  await expectText(past(dm), /Not in combat.*21\/30.*Down/);
  await dm.button("Step forward").click();
  await dm.button("Step back").click();
  await expectStep(dm, "7 of 8");
  await expectText(past(dm), /Round 2.*Prone/);
});

test("a mouse drags the scrubber, and a finger taps it", async () => {
  const { table } = await pastFight();
  const laptop = await openTimeline(table);
  const track = (await slider(laptop).boundingBox())!;
  await slider(laptop).hover({ position: { x: 5, y: track.height / 2 } });
  await laptop.page.mouse.down();
  await laptop.page.mouse.move(track.x + track.width, track.y + track.height / 2, { steps: 20 });
  await laptop.page.mouse.up();
  await expectStep(laptop, "8 of 8");
  await expectText(past(laptop), "Not in combat");

  for (const device of ["tablet", "phone"] as const) {
    const dm = await openTimeline(table, device);
    const { width, height } = (await slider(dm).boundingBox())!;
    await slider(dm).tap({ position: { x: (width * 3) / 7, y: height / 2 } });
    await expectStep(dm, "4 of 8");
    await expectText(pastRow(dm, "Ogre"), "0/59");
    expect(await axeViolations(dm.page), device).toEqual([]);
  }
});

test("playing runs to the end and stops there", async () => {
  const dm = await openTimeline((await pastFight()).table);
  await slider(dm).focus();
  await dm.press("End", "ArrowLeft", "ArrowLeft", "Space");
  await expectStep(dm, "8 of 8");
  await dm.button("Play").waitFor();
  await expectText(past(dm), "Not in combat");
});

test("live play goes on behind it, and neither disturbs the other", async () => {
  const { table, mira } = await pastFight();
  const dm = await openTimeline(table);
  await slider(dm).press("ArrowRight");
  await table.send({ type: "StartCombat" });
  await table.send({ type: "ApplyDamage", combatantId: mira, amount: 1 });
  await expect.poll(() => fights(dm).count()).toBe(2);
  await expectStep(dm, "2 of 8");
  await expectText(pastRow(dm, "Mira"), "30/30");
  await dm.expectFocus("Moment of the fight");

  const live = await table.view();
  await dm.press("n", "Control+z", "End");
  await expectStep(dm, "8 of 8");
  expect(await table.view()).toEqual(live);

  await expectText(fights(dm).first(), "running");
  await fights(dm).first().click();
  await expectStep(dm, "1 of 2");
  await table.send({ type: "ApplyDamage", combatantId: mira, amount: 1 });
  await expectStep(dm, "1 of 3");
  await dm.press("Escape");
  await dm.expectFigure("Current HP", "Mira", "19");
});

test("a lost connection is shown, and the place in the fight is kept", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const dm = await openTimeline((await pastFight()).table);
  await stage.server.kill();
  await slider(dm).press("ArrowRight");
  await expectText(past(dm), "The server can't be reached");
  await stage.server.start();
  await expectText(pastRow(dm, "Ogre"), "22/59");
  await expectGone(dm.alert);
});

test("the recap shows who dealt, took and fell, and the players' copy has no secrets", async () => {
  const dm = await openTimeline((await pastFight()).table);
  await dm.button("Recap").click();
  const rows = async () => (await textsOf(dm.dialog.getByRole("row"))).slice(1);
  await expect
    .poll(rows)
    .toEqual(["Mira Party 59 9", "Assassin Foe 9 0", "<i>Ogre</i> Foe 0 59 Round 1"]);
  await expectText(dm.dialog.getByRole("table"), /^2 rounds/);
  expect(await axeViolations(dm.page)).toEqual([]);

  async function download(button: string, fileName: RegExp): Promise<string> {
    const [file] = await Promise.all([dm.page.waitForEvent("download"), dm.button(button).click()]);
    expect(file.suggestedFilename()).toMatch(fileName);
    return readFile(await file.path(), "utf8");
  }
  expect(await download("DM's copy", /^recap-[\d-]+dm\.md$/)).toContain("| Assassin | Foe | 9 |");
  const forPlayers = await download("Players' copy", /^recap-[\d-]+players\.md$/);
  expect(forPlayers).toContain("| Mira | Party | 2 hits | 9 |");
  expect(forPlayers).not.toMatch(/Assassin|59/);

  await dm.button("As the players").click();
  await expect.poll(rows).toEqual(["Mira Party 2 hits 9", "<i>Ogre</i> Foe 0 2 hits Round 1"]);
});

test("a table with no fights says so", async () => {
  const dm = await Tracker.open(stage, await stage.newTable());
  await dm.press("t");
  await expectText(dm.dialog, "No fights yet");
  expect(await axeViolations(dm.page)).toEqual([]);
});
