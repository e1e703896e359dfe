import { expect, test } from "vitest";

import { fight } from "./harness/fight";

test("fifty quick next-turns bring every screen to round 11 and never step back", async () => {
  const { table, dm, join } = await fight();
  await dm.send({ type: "AddCombatant", name: "Rat", count: 4 });
  await dm.send({ type: "StartCombat" });
  const screen = await join(table.keys.spectatorToken);
  for (let count = 0; count < 50; count++) dm.post({ type: "NextTurn" });

  for (const viewer of [dm, screen]) {
    await expect.poll(() => viewer.view.round).toBe(11);
    expect(viewer.view.activeId).toBe(viewer.view.order[0]);
    const places = viewer
      .all("update")
      .flatMap((update) => update.events)
      .filter((event) => event.type === "TurnStarted")
      .map((event) => (event.round - 1) * 5 + viewer.view.order.indexOf(event.combatantId));
    expect(places.slice(-50)).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));
  }
});

test("viewers who join while combat starts end with a fresh client's view", async () => {
  const { table, dm, join, hit } = await fight();
  const joining = [];
  for (let count = 0; count < 20; count++) {
    joining.push(join(table.keys.spectatorToken));
    await dm.send(count === 10 ? { type: "StartCombat" } : hit);
  }
  const fresh = await join(table.keys.spectatorToken);
  for (const viewer of await Promise.all(joining))
    await expect.poll(() => viewer.view).toEqual(fresh.view);
});

test("thousands of commands sent without waiting apply in order, each update before its ack", async () => {
  const { dm, hit, mira } = await fight();
  const ids = Array.from({ length: 2_000 }, () => dm.post(hit));
  await dm.answer(ids[1_999]);
  const seen = dm.messages
    .filter(({ type }) => type === "update" || type === "ack")
    .map((message) => message.id ?? message.patch.combatants[mira].currentHp);
  expect(seen).toEqual(ids.flatMap((id, index) => [9_999 - index, id]));
});

test("a viewer who stops reading is dropped, and the table plays on", async () => {
  const { server, dm, join, mira } = await fight();
  const stuck = await join();
  stuck.ws.pause();
  for (let round = 0; round < 40 && !server.output.includes("stopped reading"); round++) {
    const notes = (index: number) => ({
      type: "SetNotes",
      combatantId: mira,
      text: (index % 2 ? "🐉" : "🗡").repeat(2_000),
    });
    await dm.answer(Array.from({ length: 100 }, (_, index) => dm.post(notes(index)))[99]);
  }
  expect(server.output).toContain("Dropping a viewer that has stopped reading");
  await expect.poll(() => dm.all("presence").at(-1).dms).toBe(1);
});
