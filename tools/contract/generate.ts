// Writes the OpenAPI and AsyncAPI documents of schemas/.
import { writeFileSync } from "node:fs";

import { format } from "prettier";

import { asyncApi } from "./asyncApi";
import { openApi } from "./openApi";

for (const [name, document] of Object.entries({ openapi: openApi(), asyncapi: asyncApi() })) {
  const text = await format(JSON.stringify(document), { parser: "json", printWidth: 100 });
  writeFileSync(`schemas/${name}.json`, text);
}
