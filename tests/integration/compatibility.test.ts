import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

import { expect, test } from "vitest";

import { breakingChanges } from "../../tools/contract/compatibility";
import { currentContract, releasedContract } from "../../tools/contract/contract";

test("nothing breaks a program or a log that was written for the last release", () => {
  expect(breakingChanges(releasedContract(), currentContract())).toEqual([]);
});

test("the stored shape changes only together with the format number", () => {
  const { $comment, $defs } = JSON.parse(readFileSync("schemas/commit.schema.json", "utf8"));
  const released = Math.max(...readdirSync("tests/golden").map((name) => Number(name.slice(7))));
  const isAsReleased = isDeepStrictEqual($defs, releasedContract()["commit.schema.json"]);
  expect($comment).toBe(`Format ${isAsReleased ? released : released + 1}`);
});

/** What the check says of one edit to the released contract. */
function verdictOn(edit: (parts: any) => unknown): string[] {
  const changed: any = releasedContract();
  const wire = changed["protocol.schema.json"];
  const stored = changed["commit.schema.json"];
  const form = (union: any, tag: string) =>
    union.oneOf.find((each: any) => each.properties.type.const === tag);
  edit({
    wire,
    stored,
    routes: changed.routes,
    damage: form(wire.Command, "ApplyDamage"),
    setAc: form(wire.Command, "SetAc").properties,
    view: wire.View,
    storedDamage: form(stored.Event, "DamageApplied"),
    drop: (union: any, tag: string) => union.oneOf.splice(union.oneOf.indexOf(form(union, tag)), 1),
  });
  return breakingChanges(releasedContract(), changed);
}

const TEXT = { type: "string" };
const orNull = (schema: object) => ({ anyOf: [schema, { type: "null" }] });
const tagged = (tag: string) => ({ type: "object", properties: { type: { const: tag } } });
const DAMAGE = "read: ClientMessage(command).command(ApplyDamage)";
const VIEW = "written: ServerMessage(welcome).view";
const EVENTS = "GET /api/tables/{tableId}/events";

const BREAKING: Record<string, (parts: any) => unknown> = {
  "command can no longer be Undo": ({ wire, drop }) => drop(wire.Command, "Undo"),
  [`${DAMAGE}.damageType is gone`]: ({ damage }) => delete damage.properties.damageType,
  [`${DAMAGE}.damageType is now required`]: ({ damage }) => damage.required.push("damageType"),
  [`${DAMAGE}.why is now required`]: ({ damage }) => {
    damage.properties.why = TEXT;
    damage.required.push("why");
  },
  "amount narrowed its maximum to 99": ({ damage }) => (damage.properties.amount.maximum = 99),
  "amount narrowed its minimum to 2": ({ damage }) => (damage.properties.amount.minimum = 2),
  "body.name narrowed its maxLength": ({ wire }) => wire.TableName.properties.name.maxLength--,
  "skills narrowed its maxItems": ({ wire }) => wire.Character.properties.skills.maxItems--,
  "lost the value acid": ({ wire }) => wire.DamageType.enum.shift(),
  "code now takes only listed values": ({ wire }) => (wire.ScreenCode.properties.code.enum = ["A"]),
  'uses "pattern"': ({ wire }) => (wire.ScreenCode.properties.code.pattern = "^A"),
  "value can no longer be null": ({ setAc }) => (setAc.value = setAc.value.anyOf[0]),
  "value has forms that this check": ({ setAc }) => setAc.value.anyOf.push({ type: "integer" }),

  [`${VIEW}.activeId is gone`]: ({ view }) => delete view.properties.activeId,
  [`${VIEW}.name may now be absent`]: ({ view }) => view.required.shift(),
  [`${VIEW}.round can no longer be integer`]: ({ view }) => (view.properties.round = TEXT),
  [`${VIEW}.name can now be null`]: ({ view }) => (view.properties.name = orNull(TEXT)),
  [`${VIEW}.order[] can now be integer`]: ({ view }) =>
    (view.properties.order.items.type = "integer"),
  [`${VIEW}.combatants.*.ac is gone`]: ({ wire }) => delete wire.CombatantView.properties.ac,
  "lost the value bloodied": ({ wire }) => (wire.HpStatus.enum = ["healthy"]),
  "can no longer be DamageApplied": ({ wire, drop }) => drop(wire.SeenEvent, "DamageApplied"),
  "Rejection.message is gone": ({ wire }) => delete wire.Rejection.properties.message,

  "read: Commit.events[] can no longer be DamageApplied": ({ stored, drop }) =>
    drop(stored.Event, "DamageApplied"),
  "read: Commit.result is now required": ({ stored }) => stored.Commit.required.push("result"),
  "written: Commit.at may now be absent": ({ stored }) => stored.Commit.required.shift(),

  "GET /readyz is gone": ({ routes }) => delete routes["GET /readyz"],
  "GET /readyz now answers 204": ({ routes }) => (routes["GET /readyz"].status = 204),
  "GET /readyz now needs a token": ({ routes }) => (routes["GET /readyz"].tokens = ["host"]),
  "now needs a body": ({ routes }) => (routes["POST /api/pairings"].body = { "text/plain": {} }),
  "changed its operationId": ({ routes }) => (routes[EVENTS].operationId = "readLog"),
  "now refuses the dm token": ({ routes }) => (routes[EVENTS].tokens = ["host"]),
  "lost after from its query": ({ routes }) => delete routes[EVENTS].query.after,
  "?limit changed its default": ({ routes }) => routes[EVENTS].query.limit.default++,
  "lost application/json from its reply": ({ routes }) => delete routes[EVENTS].reply,
  "reply.dmToken is gone": ({ wire }) => delete wire.TableKeys.properties.dmToken,
};

test.each(Object.entries(BREAKING))("the check reports: %s", (report, edit) => {
  expect(verdictOn(edit)).toContainEqual(expect.stringContaining(report));
});

const HARMLESS: Record<string, (parts: any) => unknown> = {
  "a new command": ({ wire }) => wire.Command.oneOf.unshift(tagged("Sneeze")),
  "a new message": ({ wire }) => wire.ServerMessage.oneOf.push(tagged("gossip")),
  "a new stored event": ({ stored }) => stored.Event.oneOf.unshift(tagged("Sneezed")),
  "a new optional field": ({ damage }) => (damage.properties.why = TEXT),
  "a new optional stored field": ({ storedDamage }) => (storedDamage.properties.why = TEXT),
  "a field that is no longer required": ({ damage }) => damage.required.pop(),
  "a wider bound": ({ damage }) => damage.properties.amount.maximum++,
  "a field that also takes null": ({ damage: { properties } }) =>
    (properties.amount = orNull(properties.amount)),
  "a new enum value": ({ wire }) => wire.DamageType.enum.push("sonic"),
  "a field that is now always written": ({ view }) => view.required.push("activeId"),
  "a renamed definition": ({ wire, view }) => {
    wire.Fighter = wire.CombatantView;
    delete wire.CombatantView;
    view.properties.combatants.additionalProperties.$ref = "#/$defs/Fighter";
  },
  "a new route": ({ routes }) => (routes["GET /api/weather"] = { operationId: "getWeather" }),
  "a route that takes another token": ({ routes }) => routes[EVENTS].tokens.push("host"),
  "a renamed path parameter": ({ routes }) => {
    routes[EVENTS.replace("tableId", "id")] = routes[EVENTS];
    delete routes[EVENTS];
  },
};

test.each(Object.entries(HARMLESS))("the check allows %s", (_name, edit) => {
  expect(verdictOn(edit)).toEqual([]);
});
