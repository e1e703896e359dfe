import { expect, test } from "vitest";

import { GOBLIN, Tracker } from "../dm/tracker";
import { button, characterCard } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import type { Table } from "../harness/table";
import { campaign, openOverRelay } from "../seats/seated";

const stage = setUpStage();

const offerOn = (dm: Tracker) => dm.page.getByRole("form", { name: "The fight's XP" });

async function winAFight(table: Table): Promise<void> {
  const combatantId = await table.add({ creatureId: GOBLIN, initiative: 5 });
  await table.send({ type: "StartCombat" });
  await table.send({ type: "ApplyDamage", combatantId, amount: 99 });
  await table.send({ type: "EndCombat" });
}

test("the fight's XP stays on offer through another award, until it is taken", async () => {
  const { table, ysolde, dm } = await campaign(stage);
  const xp = async () => (await table.view()).characters[ysolde].character.xp;
  await winAFight(table);
  await expectText(offerOn(dm), "50 XP");

  await dm.button("Party").click();
  await dm.button("Award XP").click();
  await expectText(dm.dialog, "The fight's XP stays on offer");
  await dm.dialog.getByLabel("XP", { exact: true }).fill("1,000");
  await dm.press("Enter");
  await expect.poll(xp).toBe(3_700);
  await expectGone(dm.dialog);

  await dm.button("Split among the party").click();
  await expectGone(offerOn(dm));
  expect(await xp()).toBe(3_750);
});

test("an offer taken on two devices is given once, and the slower DM is told", async () => {
  const { table, ysolde, dm } = await campaign(stage);
  await winAFight(table);
  const { page, relay } = await openOverRelay(stage, table.links.dm, "laptop");
  const behind = new Tracker(page);
  await expectVisible(offerOn(behind));

  relay.loseReplies();
  await dm.button("Split among the party").click();
  await expectGone(offerOn(dm));
  await behind.button("Split among the party").click();
  relay.cut();

  await expectGone(offerOn(behind));
  await expectVisible(behind.alert);
  expect((await table.view()).characters[ysolde].character.xp).toBe(2_750);
});

test("a long rest chosen on a screen that is behind is refused in sight", async () => {
  const { table, ysolde, dm } = await campaign(stage);
  const { page, relay } = await openOverRelay(stage, table.links.dm, "laptop");
  const behind = new Tracker(page);
  await behind.button("Party").click();

  relay.loseReplies();
  await dm.edit("Current HP", "Ysolde", "7");
  await dm.expectFigure("Current HP", "Ysolde", "19");
  await behind.button("Long rest").click();
  relay.cut();

  await expectVisible(behind.alert);
  expect((await table.combatant(ysolde)).currentHp).toBe(19);
});

test("two granted levels are both owed, on the tracker and on the phone", async () => {
  const { phone, dm } = await campaign(stage);
  const card = characterCard(phone, "Ysolde");
  await dm.button("Party").click();

  for (const owed of ["1 level is owed", "2 levels are owed"]) {
    await dm.button("Grant a level").click();
    await button(dm.dialog, "Grant a level").click();
    await expectGone(dm.dialog);
    await expectText(dm.panel, owed);
    await expectText(card, owed);
  }

  await button(card, "Level up").tap();
  await button(card, "Take level 5").tap();
  await expectText(dm.panel, /Level 5 .*1 level is owed/);
});
