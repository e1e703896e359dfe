import { readFileSync } from "node:fs";

/** The keywords that the files of schemas/ use. */
export interface Schema {
  $ref?: string;
  description?: string;
  default?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string;
  const?: string | number;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
}

export type Definitions = Record<string, Schema>;

export const PROTOCOL = "protocol.schema.json";
export const COMMIT = "commit.schema.json";

export const ref = (name: string, file = PROTOCOL): Schema => ({ $ref: `${file}#/$defs/${name}` });

export function definitionsIn(file: string): Definitions {
  return JSON.parse(readFileSync(`schemas/${file}`, "utf8")).$defs;
}

/** A command, event or message is known by its `type` field. */
export function tagOf(schema: Schema): string | undefined {
  return schema.properties?.type?.const?.toString();
}
