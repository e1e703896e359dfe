import { expect, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { fight, http, launch } from "./harness/fight";
import { libraryOf } from "./harness/library";
import { startLoad } from "./harness/load";
import { bestiary, drake } from "./harness/monsters";
import { Redis } from "./harness/redis";
import { Socket } from "./harness/socket";

async function fightOnTwoNodes() {
  const redis = await Redis.launch();
  const flags = ["--redis", redis.url];
  return { ...(await fight(flags)), other: await launch(flags), redis };
}

test("two DM devices race on two nodes, and every command applies once", async () => {
  const { server, other, table } = await fightOnTwoNodes();
  const load = await startLoad([server, other], table);
  await load.progress(600);
  await load.finish();
});

test("one command sent to both nodes at once applies once, with the same result", async () => {
  const { other, table, dm, join } = await fightOnTwoNodes();
  const twin = await join(table.keys.dmToken, other);
  for (let count = 0; count < 20; count++) {
    const add = { type: "AddCombatant", name: "Orc" };
    const [first, second] = await Promise.all([dm, twin].map((at) => at.send(add, `orc${count}`)));
    expect(second).toEqual(first);
  }
  expect((await table.view()).order).toHaveLength(21);
});

test("the DM sees who is at another node, until they leave or it dies", async () => {
  const { other, table, dm, join, seat } = await fightOnTwoNodes();
  const presence = () => dm.all("presence").at(-1);
  const { seatId, token } = await seat();
  const phone = await join(token, other);
  await join(table.keys.spectatorToken, other);
  await expect.poll(presence).toMatchObject({ dms: 1, spectators: 1, seatIds: [seatId] });
  phone.ws.close();
  await expect.poll(presence).toMatchObject({ spectators: 1, seatIds: [] });
  await other.kill();
  await expect.poll(presence).toMatchObject({ spectators: 0 });
});

test("a revoked seat, a replaced link and a deleted table are shut on every node", async () => {
  const { server, other, table, dm, join, seat } = await fightOnTwoNodes();
  const { seatId, token } = await seat();
  const phone = await join(token, other);
  const screen = await join(table.keys.spectatorToken, other);
  const twin = await join(table.keys.dmToken, other);

  await dm.send({ type: "RevokeSeat", seatId });
  expect((await http(other, "GET", `/api/tables/${table.id}`, token)).status).toBe(401);
  expect(await phone.closed).toBe(4401);
  await dm.send({ type: "RotateLink", link: "spectator" });
  expect(await screen.closed).toBe(4401);
  await http(server, "DELETE", `/api/tables/${table.id}`, HOST_KEY);
  expect(await twin.closed).toBe(4401);
});

test("a screen at one node is paired from another", async () => {
  const { server, other, table } = await fightOnTwoNodes();
  const { code, token } = (await http(other, "POST", "/api/pairings")).body;
  await http(server, "POST", `/api/tables/${table.id}/screens`, table.keys.dmToken, { code });
  const paired = (await http(other, "GET", "/api/pairings/current", token)).body;
  expect((await Socket.join(other, paired.tableId, paired.token)).view.name).toBe("Friday game");
});

test("a creature imported at one node fights at another, and is gone there once deleted", async () => {
  const { server, other, table, join } = await fightOnTwoNodes();
  const [here, there] = [libraryOf(server, table), libraryOf(other, table)];
  const twin = await join(table.keys.dmToken, other);
  expect(await there.names()).toEqual([]);

  const [{ id }] = (await here.take(bestiary(drake()))).creatures;
  const { combatantIds } = await twin.send({ type: "AddCombatant", creatureId: id });
  expect(twin.view.combatants[combatantIds[0]].maxHp).toBe(68);
  await here.call("DELETE", `creatures/${id}`);
  expect(await there.names()).toEqual([]);
});

test("a viewer gets a change though its node's wake-up is lost", async () => {
  const { other, redis, table, dm, hit, mira, join } = await fightOnTwoNodes();
  const screen = await join(table.keys.spectatorToken, other);
  await redis.call("ACL", "SETUSER", "default", "-publish");
  await dm.send(hit);
  await expect.poll(() => screen.view.combatants[mira].currentHp).toBe(9_999);
});

test.each(["SIGKILL", "SIGTERM"] as const)(
  "the clients of a node that gets %s carry on at another",
  async (signal) => {
    const { server, other, table } = await fightOnTwoNodes();
    const load = await startLoad([server, other], table);
    for (const node of [server, other]) {
      await node.kill(signal);
      await expect.poll(() => load.dms.map((dm) => dm.state.status)).toEqual(["live", "live"]);
      await load.progress();
      await node.start();
    }
    await load.finish();
  },
);
