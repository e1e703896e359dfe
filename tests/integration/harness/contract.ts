// Holds traffic against schemas/openapi.json and schemas/asyncapi.json. Each check returns what is
// wrong, which should be nothing.
import { readFileSync } from "node:fs";

import Ajv from "ajv/dist/2020";

export const published = (file: string) => JSON.parse(readFileSync(`schemas/${file}`, "utf8"));

export const ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });
for (const file of ["protocol.schema.json", "commit.schema.json"])
  ajv.addSchema(published(file), file);

const openApi = published("openapi.json");
const asyncApi = published("asyncapi.json");

export const OPERATIONS = Object.entries<any>(openApi.paths).flatMap(([path, methods]) =>
  Object.entries<any>(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]*")}$`),
  })),
);

/** Follows a reference within a document. */
function resolved(document: any, node: any): any {
  if (!node?.$ref) return node;
  const steps: string[] = node.$ref.split("/").slice(1);
  return steps.reduce((parent, step) => parent[step], document);
}

function faultsIn(what: string, schema: any, value: unknown): string[] {
  if (ajv.validate(schema.$ref ?? schema, value)) return [];
  return [`${what}: ${JSON.stringify(value).slice(0, 500)} (${ajv.errorsText().slice(0, 500)})`];
}

export const viewFaults = (view: unknown) =>
  faultsIn("A patched view", { $ref: "protocol.schema.json#/$defs/View" }, view);

export function frameFaults(operation: "receiveFromClient" | "sendToClient", frame: any): string[] {
  const message = asyncApi.operations[operation].messages
    .map((each: any) => resolved(asyncApi, each))
    .find(({ name }: any) => name === frame.type);
  if (!message) return [`${operation} has no message ${frame.type}`];
  return faultsIn(frame.type, message.payload, frame);
}

export interface Exchange {
  method: string;
  url: string;
  /** The request's body, if it was text. */
  sent?: string;
  status: number;
  contentType?: string | null;
  text: string;
}

export function operationOf(method: string, url: string) {
  const { pathname } = new URL(url);
  return OPERATIONS.find((each) => each.method === method && each.pattern.test(pathname));
}

function replyFaults(what: string, response: any, { contentType, text }: Exchange): string[] {
  if (!response) return [`${what} isn't documented`];
  if (!response.content) return text ? [`${what} should have no body`] : [];
  const media = response.content[contentType ?? ""];
  if (!media) return [`${what} shouldn't be ${contentType}`];
  return contentType === "application/json" ? faultsIn(what, media.schema, JSON.parse(text)) : [];
}

function requestFaults(what: string, operation: any, { url, sent }: Exchange): string[] {
  const query = [...new URL(url).searchParams].flatMap(([name, text]) => {
    const parameter = operation.parameters.find((each: any) => each.name === name);
    if (!parameter) return [`${what} has no parameter ${name}`];
    const isText = !["integer", "boolean"].includes(parameter.schema.type);
    return faultsIn(`${what} to ${name}`, parameter.schema, isText ? text : JSON.parse(text));
  });
  const schema = operation.requestBody?.content["application/json"]?.schema;
  return schema && sent ? [...query, ...faultsIn(`${what} to`, schema, JSON.parse(sent))] : query;
}

/** Tests send bad requests on purpose, so only those that the server took must be valid. */
export function exchangeFaults(exchange: Exchange): string[] {
  const { method, url, status } = exchange;
  const what = `${method} ${new URL(url).pathname} answering ${status}`;
  const operation = operationOf(method, url);
  const responses = operation?.responses ?? { "4XX": openApi.components.responses.failure };
  const response = resolved(openApi, responses[status] ?? responses[`${String(status)[0]}XX`]);
  const faults = replyFaults(what, response, exchange);
  return operation && status < 300
    ? [...faults, ...requestFaults(what, operation, exchange)]
    : faults;
}
