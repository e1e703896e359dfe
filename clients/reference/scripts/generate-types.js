// Turns the protocol's JSON Schema, itself generated from the C++ types, into TypeScript.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

const source = new URL("../../../schemas/protocol.schema.json", import.meta.url);
const target = fileURLToPath(new URL("../connection/protocol.generated.ts", import.meta.url));

const types = await compile(JSON.parse(await readFile(source, "utf8")), "Protocol", {
  additionalProperties: false,
  unreachableDefinitions: true,
  ignoreMinAndMaxItems: true,
  format: false,
  bannerComment: "// Generated from schemas/protocol.schema.json by `npm run generate`.",
});
await writeFile(
  target,
  await format(types, { ...(await resolveConfig(target)), filepath: target }),
);
