import type { Contract, RouteTerms } from "./contract";
import { COMMIT, PROTOCOL, ref, type Schema } from "./schema";
import { SchemaComparison, type Flow } from "./schemaComparison";

/** Old logs must load, and other programs read the log, so a commit flows both ways. */
const ROOTS: [flow: Flow, name: string, file: string][] = [
  ["read", "ClientMessage", PROTOCOL],
  ["written", "ServerMessage", PROTOCOL],
  ["written", "Rejection", PROTOCOL],
  ["read", "Commit", COMMIT],
  ["written", "Commit", COMMIT],
];

const filesOf = (contract: Contract) => ({
  [PROTOCOL]: contract[PROTOCOL],
  [COMMIT]: contract[COMMIT],
});

/** A path parameter's name is in no request. */
const shapeOf = (route: string): string => route.replace(/\{\w+\}/g, "{}");

function changedTerms(before: RouteTerms, after: RouteTerms): string[] {
  const changes: string[] = [];
  if (before.operationId !== after.operationId) changes.push("changed its operationId");
  if (before.status !== after.status) changes.push(`now answers ${after.status ?? 200}`);
  if (!before.body && after.body) changes.push("now needs a body");
  if (!before.tokens && after.tokens) changes.push("now needs a token");
  for (const token of before.tokens ?? []) {
    if (after.tokens?.includes(token) === false) changes.push(`now refuses the ${token} token`);
  }
  return changes;
}

/** Each change that would break a program, or a log, that was written for the released contract. */
export function breakingChanges(released: Contract, current: Contract): string[] {
  const read = new SchemaComparison("read", filesOf(released), filesOf(current));
  const written = new SchemaComparison("written", filesOf(released), filesOf(current));
  const compare = (flow: Flow, path: string, before: Schema, after: Schema) =>
    ({ read, written })[flow].compare(
      path,
      { schema: before, file: PROTOCOL },
      { schema: after, file: PROTOCOL },
    );
  for (const [flow, name, file] of ROOTS) compare(flow, name, ref(name, file), ref(name, file));

  const routes = new Map(
    Object.entries(current.routes).map(([name, terms]) => [shapeOf(name), terms]),
  );
  const routeBreaks = Object.entries(released.routes).flatMap(([name, before]) => {
    const after = routes.get(shapeOf(name));
    if (!after) return [`${name} is gone`];
    const changes = changedTerms(before, after);
    for (const part of ["query", "body", "reply"] as const) {
      for (const [key, oldSchema] of Object.entries(before[part] ?? {})) {
        const newSchema = after[part]?.[key];
        const path = part === "query" ? `${name}?${key}` : `${name} ${part}`;
        if (newSchema) compare(part === "reply" ? "written" : "read", path, oldSchema, newSchema);
        else changes.push(`lost ${key} from its ${part}`);
      }
    }
    return changes.map((change) => `${name} ${change}`);
  });
  return [...routeBreaks, ...read.breaks, ...written.breaks];
}
