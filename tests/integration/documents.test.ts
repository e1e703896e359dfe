import { readFileSync } from "node:fs";

import Ajv07 from "ajv";
import Ajv2020 from "ajv/dist/2020";
import { expect, test } from "vitest";

import { asyncApi } from "../../tools/contract/asyncApi";
import { openApi } from "../../tools/contract/openApi";
import { HOST_KEY } from "../browser/harness/server";
import { campaign } from "./harness/campaign";
import { checkedFetch } from "./harness/checkedFetch";
import {
  ajv,
  exchangeFaults,
  frameFaults,
  operationOf,
  OPERATIONS,
  published,
} from "./harness/contract";
import { bestiary, edited, imp } from "./harness/monsters";

const LENIENT = { strict: false, validateFormats: false };

test("the documents are what `npm run generate` writes", () => {
  expect(published("openapi.json")).toEqual(openApi());
  expect(published("asyncapi.json")).toEqual(asyncApi());
});

test("openapi.json is valid OpenAPI 3.1", () => {
  const official = readFileSync(
    "node_modules/@apidevtools/openapi-schemas/schemas/v3.1/schema.json",
    "utf8",
  );
  // Ajv follows a $dynamicRef only to the root of a schema. This one has a single target.
  const plain = official.replace(/"\$dynamicRef": "#meta"/g, '"$ref": "#/$defs/schema"');
  const validate = new Ajv2020(LENIENT).compile(JSON.parse(plain));
  const document = published("openapi.json");
  expect(validate(document), JSON.stringify(validate.errors)).toBe(true);
  expect(new Set(OPERATIONS.map((each) => each.operationId)).size).toBe(OPERATIONS.length);

  delete document.paths["/healthz"].get.responses[200].description;
  expect(validate(document)).toBe(false);
});

test("asyncapi.json is valid AsyncAPI 3.0", () => {
  const official = readFileSync("node_modules/@asyncapi/specs/schemas/3.0.0.json", "utf8");
  // It brings its own copy of JSON Schema's meta-schema.
  const validate = new Ajv07({ ...LENIENT, meta: false, validateSchema: false }).compile(
    JSON.parse(official),
  );
  const document = published("asyncapi.json");
  expect(validate(document), JSON.stringify(validate.errors)).toBe(true);

  document.operations.sendToClient.action = "shout";
  expect(validate(document)).toBe(false);
});

test("the checks of traffic find what the documents don't allow", () => {
  const url = "http://localhost/api/tables/t/seats";
  const text = '{"seatId":"s","token":"t"}';
  const sent = '{"name":"Robin"}';
  const good = { method: "POST", url, sent, status: 201, contentType: "application/json", text };
  expect(exchangeFaults(good)).toEqual([]);
  for (const wrong of [
    { status: 200 },
    { status: 400 },
    { method: "PUT" },
    { contentType: "text/html" },
    { text: '{"seatId":"s"}' },
    { sent: '{"name":7}' },
    { url: `${url}?loud=true` },
  ])
    expect(exchangeFaults({ ...good, ...wrong }), JSON.stringify(wrong)).toHaveLength(1);

  expect(frameFaults("sendToClient", { type: "ack", id: "c" })).toEqual([]);
  expect(frameFaults("sendToClient", { type: "ack", id: 7 })).toHaveLength(1);
  expect(frameFaults("receiveFromClient", { type: "ack", id: "c" })).toHaveLength(1);
});

test("each message of the socket refers to its own schema", () => {
  const { messages } = published("asyncapi.json").channels.table;
  const { ClientMessage, ServerMessage } = published("protocol.schema.json").$defs;
  const schemas = Object.entries<any>(messages).map(([name, { payload }]) => {
    const { schema } = ajv.getSchema(payload.$ref) as any;
    expect(schema.properties.type.const).toBe(name);
    return schema;
  });
  expect(schemas).toEqual([...ClientMessage.oneOf, ...ServerMessage.oneOf]);
});

test("every route succeeds as it is documented", async () => {
  const { server, table, hit } = await campaign();
  const { dmToken, inviteToken } = table.keys;
  const untried = new Set(OPERATIONS.map((each) => each.operationId));
  async function call(method: string, path: string, sent?: object | string, token = dmToken) {
    const url = server.loopback + path.replace("…", `/api/tables/${table.id}`);
    const headers = { Authorization: `Bearer ${token}` };
    const body = typeof sent === "string" || sent instanceof Buffer ? sent : JSON.stringify(sent);
    const reply = await checkedFetch(url, { method, headers, body });
    expect(reply.status, `${method} ${path}: ${reply.text}`).toBeLessThan(300);
    untried.delete(operationOf(method, url).operationId);
    return reply.body ?? reply.text;
  }

  const [{ first }] = (await call("GET", "…/fights")).fights;
  await call("POST", "…/previews", { type: "ReturnTo", position: first });
  await call("POST", "…/rehearsals", { groups: [{ creatureId: "srd52-ogre", count: 1 }], runs: 2 });
  await call("DELETE", "…/rehearsals");
  for (const path of [
    ...["/healthz", "/readyz", "/api/server", "/api/rules", "/api/creatures?q=ogre&maxCr=2"],
    ...["/api/creatures/srd52-ogre", "…/links", "…/library", "…/creatures?own=true"],
    ...[`…/fights/${first}/recap`, `…/timeline/${first}?as=players`, "…/events?after=1&limit=999"],
  ])
    await call("GET", path);

  const [{ character }] = Object.values<any>((await call("GET", "…")).view.characters);
  await call("POST", "/api/characters/preview", { character });
  await call("POST", "/api/characters/level-up", { character });
  const file = await call("POST", "/api/characters/file", { character });
  for (const path of ["/api/characters/read", "…/characters/read"]) await call("POST", path, file);

  const { code, token } = await call("POST", "/api/pairings");
  await call("POST", "…/screens", { code });
  await call("GET", "/api/pairings/current", undefined, token);
  await call("GET", "…/invitation", undefined, inviteToken);
  const { seatId } = await call("POST", "…/seats", { name: "Sam" }, inviteToken);
  await call("GET", `…/seats/${seatId}`);
  await call("POST", "…/links/invite");
  await call("POST", "…/commands", { id: "hit", command: hit });
  await table.send({ type: "SetScreen", showsInvite: true });
  await call("GET", "…/shown-invite");
  const picture = readFileSync("tests/integration/pictures/face.png");
  await call("GET", `…/pictures/${(await call("POST", "…/pictures", picture)).pictureId}`);

  for (const [library, key] of [
    ["…", dmToken],
    ["/api/shared-library", HOST_KEY],
  ]) {
    const ask = (method: string, path: string, sent?: object | string) =>
      call(method, `${library}/${path}`, sent, key);
    const { id } = await ask("POST", "creatures", edited({ name: "Bog hag" }));
    await ask("PUT", `creatures/${id}`, edited({ name: "Fen hag" }));
    const creature = await ask("GET", `creatures/${id}`);
    for (const path of [
      "library",
      "creature-sources",
      "creature-drafts/starter?cr=3",
      "creatures?origin=shared&source=Homebrew&offset=0&limit=9",
    ])
      await ask("GET", path);
    await ask("POST", "creature-drafts/features", { creature, places: [0] });
    await ask("POST", "creature-drafts/stat-block", { text: bestiary(imp()) });
    await ask("POST", "creature-rereadings", { ids: [id], preview: true });
    await ask("POST", "creature-deletions", { ids: [id], preview: true });
    await call("POST", "…/difficulty", { groups: [{ creatureId: id, count: 2 }] });
    await ask("DELETE", `creatures/${id}`);
    await ask("POST", "imports?preview=true", bestiary(imp()));
  }
  const time = [{ number: 1, unit: "action" }];
  await call("POST", "…/spells/imports", {
    spell: [{ name: "Mire", level: 1, time, entries: ["Mud."] }],
  });
  for (const path of ["/api/spells", "/api/spells/Bless", "…/spells", "…/spells/Mire"])
    await call("GET", path);

  await call("POST", "/api/restorations", await call("GET", "…/export"), HOST_KEY);
  await call("POST", "/api/tables", { name: "Sunday" }, HOST_KEY);
  await call("GET", "/api/tables", undefined, HOST_KEY);
  await call("PATCH", "…", { name: "Monday" }, HOST_KEY);
  await call("DELETE", "…", undefined, HOST_KEY);
  // The campaign has opened a socket, which fetch can't.
  expect([...untried]).toEqual(["openSocket"]);
});
