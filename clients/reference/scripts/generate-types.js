// Turns the protocol's JSON Schema, itself generated from the C++ types, into TypeScript.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

const source = new URL("../../../schemas/protocol.schema.json", import.meta.url);
const target = fileURLToPath(new URL("../connection/protocol.generated.ts", import.meta.url));

const schema = JSON.parse(await readFile(source, "utf8"));
// Only what the root refers to gets a type, and the schema's own root omits the HTTP bodies.
const anyOf = Object.keys(schema.$defs).map((name) => ({ $ref: `#/$defs/${name}` }));

const types = await compile({ ...schema, anyOf }, "Protocol", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  format: false,
  bannerComment: "// Generated from schemas/protocol.schema.json by `npm run generate`.",
});
await writeFile(
  target,
  await format(types, { ...(await resolveConfig(target)), filepath: target }),
);
