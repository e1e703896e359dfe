import { expect, onTestFinished, test } from "vitest";

import { Redis } from "../../integration/harness/redis";
import { axeViolations } from "../harness/accessibility";
import { characterCard, joinAs } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { Server } from "../harness/server";
import { setUpStage } from "../harness/stage";
import { Table } from "../harness/table";
import { Fight } from "./fight";

const stage = setUpStage();

async function tableOnOwnRedis() {
  const redis = await Redis.launch();
  const server = await Server.launch(["--redis", redis.url]);
  onTestFinished(() => server.dispose());
  const table = await Table.create(server);
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 30 });
  const hit = (amount) => table.send({ type: "ApplyDamage", combatantId: mira, amount });

  /** As a failover to a replica that was one command behind. */
  async function loseNewestCommit(): Promise<void> {
    const log = `rk:{${table.id}}:log`;
    const [newest] = (await redis.call("XREVRANGE", log, "+", "-", "COUNT", "1")).split("\n");
    await redis.call("DEL", `rk:{${table.id}}:snapshots`);
    await redis.call("XDEL", log, newest);
    await table.view();
  }

  return { redis, table, mira, hit, loseNewestCommit, dm: await Fight.open(stage, table) };
}

test("after a rollback all go back, and the DM is told until they dismiss it", async () => {
  const { table, hit, loseNewestCommit, dm } = await tableOnOwnRedis();
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  await hit(1);
  await hit(7);
  await dm.expectHp("Mira", 22);

  await loseNewestCommit();

  await expectText(dm.alert, /^The last moves were lost.*Check the table/);
  await dm.expectHp("Mira", 29);
  expect(await dm.log.innerText()).not.toMatch(/7 damage/);
  await expectText(characterCard(phone, "Mira"), /29 ?\/30/);
  expect(await phone.getByText("were lost").count()).toBe(0);
  expect(await axeViolations(dm.page)).toEqual([]);

  await dm.edit("Current HP", "Mira", "4");
  await expectText(characterCard(phone, "Mira"), /25 ?\/30/);
  await dm.page.reload();
  await dm.button("I've checked").click();
  await expectGone(dm.alert);
  await dm.page.reload();
  await dm.expectHp("Mira", 25);
  expect(await dm.alert.count()).toBe(0);

  await loseNewestCommit();
  await expectText(dm.alert, "The last moves were lost");
});

test("a link whose replacement was lost is shown as it now is", async () => {
  const { table, loseNewestCommit, dm } = await tableOnOwnRedis();
  await dm.button("Share").click();
  const invite = () => dm.dialog.getByRole("textbox", { name: "Invite link" }).inputValue();
  await table.send({ type: "RotateLink", link: "invite" });
  await expect.poll(invite).not.toBe(table.links.invite);

  await loseNewestCommit();

  await expect.poll(invite).toBe(table.links.invite);
});

test("while Redis is away the DM sees Not saving, which goes by itself", async () => {
  const { redis, table, mira, dm } = await tableOnOwnRedis();
  const banner = dm.page.getByText("Not saving");
  await redis.kill();

  await dm.edit("Current HP", "Mira", "4");
  await expectText(banner, "1 change is waiting");
  await expectVisible(banner);
  expect(await axeViolations(dm.page)).toEqual([]);
  await redis.start();

  await expectGone(banner);
  await dm.expectHp("Mira", 26);
  expect((await table.combatant(mira)).currentHp).toBe(26);
});
