import { expect, test } from "vitest";

import { Table } from "../browser/harness/table";
import { fight, launch } from "./harness/fight";
import { connect, startLoad } from "./harness/load";
import { Socket } from "./harness/socket";

test("a client that never reads is dropped, and the table plays on", async () => {
  const { server, table, dm, join } = await fight();
  const load = await startLoad([server], await Table.create(server));
  const deaf = await join();
  deaf.ws.pause();

  await dm.send({ type: "AddCombatant", creatureId: "srd52-adult-red-dragon", count: 200 });
  for (let round = 0; round < 400 && !server.output.includes("stopped reading"); round++) {
    for (const type of ["Undo", "Redo"]) await dm.send({ type });
  }
  expect(server.output).toContain("stopped reading");
  deaf.ws.resume();
  expect(await deaf.closed).toBe(1006);
  expect(dm.view).toEqual(await table.view());
  await load.finish();
});

test("5,000 clients come back at once after a restart, and all see the same", async () => {
  const server = await launch();
  const tables = await Promise.all(Array.from({ length: 50 }, () => Table.create(server)));
  const crowds = tables.map((table) =>
    Array.from({ length: 100 }, () => connect(server, table, table.keys.spectatorToken, {})),
  );
  const liveCount = () => crowds.flat().filter((client) => client.state.status === "live").length;
  await expect.poll(liveCount).toBe(5_000);
  const load = await startLoad([server], await Table.create(server));

  await server.kill();
  await expect.poll(liveCount).toBe(0);
  await server.start();
  await Promise.all(tables.map((table) => table.add({ name: "Orc" })));
  await expect.poll(liveCount).toBe(5_000);
  await load.finish();
  for (const [index, table] of tables.entries()) {
    const { view } = await Socket.join(server, table.id, table.keys.spectatorToken);
    for (const client of crowds[index]) expect(client.state.view).toEqual(view);
  }
});
