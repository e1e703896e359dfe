import { connect } from "node:net";
import { text } from "node:stream/consumers";

import { expect, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { fight, http } from "./harness/fight";
import { Socket } from "./harness/socket";

test("malformed, deep and oversized messages are rejected by id, and the socket stays open", async () => {
  const { dm, hit, hpLost } = await fight();
  const cases = [
    ["{oops", "invalid_argument", /isn't valid JSON/],
    ["[".repeat(30_000), "invalid_argument", /nested deeper than 32/],
    [`"${"x".repeat(200_000)}"`, "limit_exceeded", /at most 65536 bytes/],
  ] as const;
  for (const [index, [command, code, message]] of cases.entries()) {
    dm.ws.send(`{"type":"command","id":"bad${index}","command":${command}}`);
    expect(await dm.answer(`bad${index}`)).toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  }
  await dm.send(hit);
  expect(await hpLost()).toBe(1);
});

test("a huge message or a broken frame closes only its own socket", async () => {
  const { dm, join, hit, hpLost } = await fight();
  const [huge, broken] = [await join(), await join()];
  huge.ws.send("x".repeat(3_000_000));
  broken.ws.send(Buffer.from([0xff, 0xfe]), { binary: false });
  expect([await huge.closed, await broken.closed]).toEqual([1009, 1007]);
  await dm.send(hit);
  expect(await hpLost()).toBe(1);
});

test("a socket that doesn't open with a fit hello is told not to retry", async () => {
  const { server, table, hit } = await fight();
  const openings = [
    "hello",
    { type: "hello", protocol: 2, token: table.keys.dmToken },
    { type: "command", id: "c", command: hit },
  ];
  for (const opening of openings) {
    const socket = await Socket.open(server, table.id);
    socket.ws.send(JSON.stringify(opening));
    expect(await socket.closed).toBe(4400);
  }
});

test("HTTP errors name their cause", async () => {
  const { server, table, hit } = await fight();
  const create = (body: unknown) => http(server, "POST", "/api/tables", HOST_KEY, body);
  expect((await create({ name: "" })).body.message).toBe("name must be text of 1 to 64 characters");
  expect((await create({ name: "x", colour: 1 })).body.message).toBe("colour is not a known field");
  expect((await create("x".repeat(500_000))).status).toBe(413);
  expect((await http(server, "PUT", "/api/tables")).status).toBe(405);
  expect((await http(server, "GET", "/api/nothing")).body.code).toBe("not_found");
  expect((await http(server, "GET", "/api/creatures?q=%ff%00")).status).toBe(200);
  expect((await http(server, "GET", "/assets/..%2f..%2fpackage.json")).status).toBe(404);

  const request = { id: "c", command: { ...hit, amount: 7.9 } };
  expect(
    await http(server, "POST", `/api/tables/${table.id}/commands`, table.keys.dmToken, request),
  ).toMatchObject({
    status: 400,
    body: { type: "reject", id: "c", code: "invalid_argument" },
  });
  expect(await text(connect(server.port, "127.0.0.1").end("nonsense\r\n\r\n"))).toMatch(
    /^HTTP\/1.1 400/,
  );
});
