import { expect, test } from "vitest";

import { Tracker } from "../dm/tracker";
import { button } from "../harness/phone";
import { expectText, expectVisible } from "../harness/reading";
import { HOST_KEY } from "../harness/server";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { Table } from "../harness/table";

const stage = setUpStage();

async function tableWithOld(link: "dm" | "invite" | "spectator") {
  stage.allowErrors(NETWORK_ERRORS);
  const old = await stage.newTable();
  await old.add({ name: "Mira", side: "party", maxHp: 20 });
  await stage.server.api.replaceLink(HOST_KEY, old.id, link);
  return { oldLink: old.links[link], table: await Table.find(stage.server, old.id) };
}

test("an old DM link, or a screen's, in another tab leaves the good token in place", async () => {
  const { oldLink, table } = await tableWithOld("dm");
  const dm = await Tracker.open(stage, table);

  for (const link of [oldLink, table.links.spectator.replace("/watch/", "/dm/")]) {
    const tab = new Tracker(await dm.page.context().newPage());
    await tab.page.goto(link);
    await tab.expectOrder("Mira");
    await dm.page.reload();
    await dm.expectFigure("Current HP", "Mira", "20");
  }
});

test.each(["invite", "spectator"] as const)("an old %s link replaces nothing", async (link) => {
  const { oldLink, table } = await tableWithOld(link);
  const page = await stage.open(table.links[link], "phone");
  await expectText(page.locator("main"), "Mira");

  await page.goto("about:blank");
  await page.goto(oldLink);
  await expectText(page.locator("main"), "Mira");
  await page.reload();
  await expectText(page.locator("main"), "Mira");
});

test("a new DM link takes the place of one that no longer works", async () => {
  const { oldLink, table } = await tableWithOld("dm");
  const dm = new Tracker(await stage.open(oldLink));
  await expectText(dm.page.locator("main"), "This DM link no longer works");

  await dm.page.goto(table.links.dm);
  await dm.expectOrder("Mira");
  const stored = () => dm.page.evaluate(() => Object.values(localStorage));
  await expect.poll(stored).toContain(table.keys.dmToken);
});

test("the tracker leads back to the host page, whose key outlasts a wrong one", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const table = await stage.newTable("Way back");
  const page = await stage.open(`/#${HOST_KEY}`);
  await expectText(page.locator("main"), "Way back");
  await page.goto(table.links.dm);
  await expectVisible(button(page, "Party"));

  await page.getByRole("link", { name: "All tables" }).click();
  await expectText(page.locator("main"), /Your tables.*Way back/i);

  await page.goto("about:blank");
  await page.goto(`${stage.server.origin}/#a-key-from-last-year`);
  await expectText(page.locator("main"), /Your tables.*Way back/i);
});
