import { expect, test } from "vitest";

import { fight, http } from "./harness/fight";
import { privateRedisId, Redis } from "./harness/redis";
import { Socket } from "./harness/socket";

test.each(["SIGKILL", "SIGTERM", "SIGINT"] as const)(
  "after %s in mid-burst nothing acknowledged is lost, and a resend applies once",
  async (signal) => {
    const { server, dm, hit, join, hpLost } = await fight();
    const ids = Array.from({ length: 400 }, () => dm.post(hit));
    await dm.answer(ids[20]);
    await server.kill(signal);
    expect(await dm.closed).toBe(signal === "SIGKILL" ? 1006 : 1001);
    if (signal !== "SIGKILL") expect(server.child?.exitCode, server.output).toBe(0);

    await server.start();
    expect(await hpLost()).toBeGreaterThanOrEqual(dm.all("ack").length);
    const again = await join();
    for (const id of ids) again.post(hit, id);
    await again.answer(ids[399]);
    expect(again.all("ack").map((ack) => ack.id)).toEqual(ids);
    expect(await hpLost()).toBe(400);
  },
);

test("undo, redo, the log and an ack's result outlive a restart", async () => {
  const { server, dm, hit, join, hpLost } = await fight();
  const add = { type: "AddCombatant", creatureId: "srd52-ogre", count: 2 };
  const added = await dm.send(add, "ogres");
  await dm.answer(Array.from({ length: 100 }, () => dm.post(hit))[99]);
  await dm.send({ type: "Undo" });
  const [before] = (await join()).messages;

  await server.kill();
  await server.start();
  const again = await join();
  expect(again.messages[0]).toEqual(before);
  expect(await again.send(add, "ogres")).toEqual(added);
  await again.send({ type: "Redo" });
  await again.answer(Array.from({ length: 100 }, () => again.post({ type: "Undo" }))[99]);
  expect(await hpLost()).toBe(0);
  expect(again.view.order).toHaveLength(3);
});

test("the private Redis is started again when it dies", async () => {
  const { server, dm, hit, hpLost } = await fight();
  process.kill(await privateRedisId(server.dataDir), "SIGKILL");
  await dm.send(hit);
  expect(await hpLost()).toBe(1);
});

test("while Redis is away a command waits, the DM is told, and then it applies once", async () => {
  const redis = await Redis.launch();
  const { server, dm, hit, hpLost } = await fight(["--redis", redis.url]);
  await redis.kill();
  const id = dm.post(hit);
  await dm.next((message) => message.type === "storage" && !message.saving);
  expect((await http(server, "GET", "/readyz")).status).toBe(503);
  expect((await http(server, "GET", "/healthz")).status).toBe(200);
  expect([...dm.all("ack"), ...dm.all("reject"), ...dm.all("update")]).toEqual([]);

  await redis.start();
  expect((await dm.answer(id)).type).toBe("ack");
  expect(dm.all("storage").at(-1).saving).toBe(true);
  expect(await hpLost()).toBe(1);
});

test("a command that a stalled Redis takes late is applied once", async () => {
  const redis = await Redis.launch();
  const { dm, hit, hpLost } = await fight(["--redis", redis.url]);
  redis.child?.kill("SIGSTOP");
  const id = dm.post(hit);
  await dm.next((message) => message.type === "storage");
  redis.child?.kill("SIGCONT");
  expect((await dm.answer(id)).type).toBe("ack");
  await redis.call("SCRIPT", "FLUSH");
  await dm.send(hit);
  expect(await hpLost()).toBe(2);
});

test("an idle table is unloaded with a snapshot, and opens the same with or without it", async () => {
  const redis = await Redis.launch();
  const { server, table, dm, hit } = await fight([
    "--redis",
    redis.url,
    "--unload-after",
    "1",
    "--verbose",
  ]);
  await dm.send(hit);
  dm.ws.close();
  const snapshot = `rk:{${table.id}}:snapshots`;
  const unloadings = () => server.output.split("is unloaded").length - 1;
  await expect.poll(() => redis.call("HGET", snapshot, "latest")).toContain("Mira takes 1 damage");
  const before = unloadings();
  expect(await table.view()).toEqual(dm.view);

  await expect.poll(unloadings).toBeGreaterThan(before);
  await redis.call("HSET", snapshot, "latest", "1 {cut");
  expect(await table.view()).toEqual(dm.view);
});

test("the sockets of a table whose log can't be read are told not to retry", async () => {
  const redis = await Redis.launch();
  const { table, dm, hit } = await fight(["--redis", redis.url]);
  await redis.call("XADD", `rk:{${table.id}}:log`, "3-1", "commit", "1 {cut");
  dm.post(hit);
  expect(await dm.closed).toBe(4409);
});

test("those of a table that a newer version has played at are told to retry", async () => {
  const redis = await Redis.launch();
  const { server, table, dm, hit } = await fight(["--redis", redis.url]);
  await redis.call("XADD", `rk:{${table.id}}:log`, "3-1", "commit", "99 {}");
  dm.post(hit);
  expect(await dm.closed).toBe(1013);
  expect(await (await Socket.hello(server, table.id, table.keys.dmToken)).closed).toBe(1013);
});
