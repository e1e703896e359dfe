import { expect, test } from "vitest";

import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { Tracker } from "./tracker";

const stage = setUpStage();

async function startedWithoutMira() {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 24 });
  await table.add({ name: "Ogre", maxHp: 50, initiative: 15 });
  await table.add({ name: "Wolf", maxHp: 11, initiative: 5 });
  const dm = await Tracker.open(stage, table);
  await dm.button("Start combat").click();
  const notice = dm.page.getByRole("region", { name: "Late initiative" });
  await expectText(notice, "No initiative yet: Mira.");
  await table.send({ type: "SetInitiative", combatantId: mira, value: 20 });
  return { table, dm, notice, offer: dm.button("Begin round 1 from the top") };
}

test("someone who rolls high after the start can still go first", async () => {
  const { table, dm, notice, offer } = await startedWithoutMira();
  await expectVisible(offer);
  await dm.page.reload();

  await offer.click();

  await dm.expectTurn("Mira");
  await expectGone(notice);
  expect((await table.view()).round).toBe(1);
});

test("the offer goes once the DM moves on", async () => {
  const { dm, notice, offer } = await startedWithoutMira();
  await expectVisible(offer);

  await dm.button("Next turn").click();

  await dm.expectTurn("Wolf");
  await expectGone(notice);
});
