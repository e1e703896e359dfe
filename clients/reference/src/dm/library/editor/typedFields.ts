import { RoundkeeperError } from "../../../../connection";
import { requireWholeNumber } from "../../../controls/forms/wholeNumber";

/** What is typed in each box, by its field's path in the protocol, such as "attack.toHit". */
export type Texts = Record<string, string>;

/** Every text and number in `value`, by its path. */
export function textsOf(value: unknown, path = ""): Texts {
  if (typeof value === "string" || typeof value === "number") return { [path]: `${value}` };
  if (typeof value !== "object" || value === null) return {};
  const pathTo = (key: string): string => {
    if (Array.isArray(value)) return `${path}[${key}]`;
    return path ? `${path}.${key}` : key;
  };
  const parts = Object.entries(value).map(([key, part]) => textsOf(part, pathTo(key)));
  return Object.assign({}, ...parts) as Texts;
}

/** The names under a path: "walk" and "fly" under "speedFeet". */
export function namesUnder(texts: Texts, group: string): string[] {
  const paths = Object.keys(texts).filter((path) => path.startsWith(`${group}.`));
  return paths.map((path) => path.slice(group.length + 1));
}

/** Reads the boxes. Like the server's, its errors carry the field's path and begin with it. */
export class TypedFields {
  constructor(
    private readonly texts: Texts,
    private readonly prefix = "",
  ) {}

  /** Absent when blank. */
  text(path: string): string | undefined {
    return this.texts[path]?.trim() || undefined;
  }

  requiredText(path: string): string {
    const text = this.text(path);
    if (text !== undefined) return text;
    const field = this.prefix + path;
    throw new RoundkeeperError("invalid_argument", `${field} is needed.`, field);
  }

  number(path: string): number | undefined {
    return this.text(path) === undefined ? undefined : this.requiredNumber(path);
  }

  requiredNumber(path: string): number {
    const field = this.prefix + path;
    try {
      return requireWholeNumber(field, this.texts[path] ?? "");
    } catch (error) {
      throw new RoundkeeperError("invalid_argument", (error as Error).message, field);
    }
  }

  hasAny(...paths: string[]): boolean {
    return paths.some((path) => this.text(path) !== undefined);
  }

  numbersUnder(group: string): Record<string, number> {
    const filled = namesUnder(this.texts, group).filter((name) => this.hasAny(`${group}.${name}`));
    return Object.fromEntries(
      filled.map((name) => [name, this.requiredNumber(`${group}.${name}`)]),
    );
  }
}
