import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { setUpStage } from "../harness/stage";
import type { Table } from "../harness/table";
import { ABOLETH, Tracker } from "./tracker";

const stage = setUpStage();

/** A row in every state, with the fallen one active, where contrast is lowest. */
async function busyFight(): Promise<Table> {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 20, ac: 15, initiative: 17 });
  const aboleth = await table.add({ creatureId: ABOLETH, hidden: true });
  await table.add({ name: "Stranger" });
  await stage.server.api.takeSeat(table.keys.inviteToken, table.id, {
    name: "Sam",
    combatantId: mira,
  });
  await table.send({ type: "StartCombat" });
  await table.send({ type: "ApplyDamage", combatantId: mira, amount: 20 });
  await table.send({ type: "ToggleCondition", combatantId: mira, condition: "prone" });
  await table.send({ type: "ApplyDamage", combatantId: aboleth, amount: 100 });
  await table.send({ type: "SetTempHp", combatantId: aboleth, value: 5 });
  await table.send({ type: "ToggleConcentration", combatantId: aboleth });
  await table.send({ type: "SetCoverName", combatantId: aboleth, value: "Ripple" });
  await table.send({ type: "SetNotes", combatantId: aboleth, text: "Flees at 40 HP" });
  return table;
}

test("axe finds nothing in the tracker, its popovers, its panels or its dialogs", async () => {
  const dm = await Tracker.open(stage, await busyFight());
  expect(await axeViolations(dm.page), "at rest").toEqual([]);

  const openers: [button: string | RegExp, shows: string][] = [
    [/^Current HP of Mira/, "Set as temp HP"],
    ["Add a condition to Mira", "Petrified"],
    ["Stat block of Aboleth", "Legendary actions"],
    ["Details of Aboleth", "Private notes"],
    ["Players' view", "Their log"],
    ["Clear the encounter", "Remove the foes"],
    ["Keyboard shortcuts", "This list"],
    ["Share", "Replace this link"],
  ];
  for (const [button, shows] of openers) {
    await dm.button(button).click();
    await dm.dialog.or(dm.panel).getByText(shows, { exact: true }).waitFor();
    expect(await axeViolations(dm.page), shows).toEqual([]);
    await dm.press("Escape");
  }

  await dm.addBox.fill("dragon");
  await dm.page.getByRole("option", { name: "Adult Red Dragon" }).waitFor();
  expect(await axeViolations(dm.page), "searching").toEqual([]);
  await dm.button("Share").click();
  await dm.button("Screens").click();
  await dm.dialog.getByText("Pair a TV").waitFor();
  expect(await axeViolations(dm.page), "screens").toEqual([]);
});

test("axe finds nothing on a phone, with an empty table or a busy one", async () => {
  for (const table of [await stage.newTable(), await busyFight()]) {
    const dm = await Tracker.open(stage, table, "phone");
    await dm.button("Combat log").tap();
    await dm.page.getByRole("log").waitFor();
    expect(await axeViolations(dm.page)).toEqual([]);
  }
});
