import { tagOf, type Definitions, type Schema } from "./schema";

/** Whether the server reads a value or writes it. */
export type Flow = "read" | "written";

/** A schema, and the file that its references are relative to. */
interface Placed {
  schema: Schema;
  file: string;
}

type Files = Record<string, Definitions>;

const LOWER_BOUNDS = ["minimum", "minLength"] as const;
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems"] as const;
const KNOWN_KEYWORDS = new Set<string>([
  ...LOWER_BOUNDS,
  ...UPPER_BOUNDS,
  ...["description", "default", "type", "const", "enum"],
  ...["items", "properties", "required", "additionalProperties"],
]);

const valuesOf = (schema: Schema) => (schema.const === undefined ? schema.enum : [schema.const]);

function kindOf(schema: Schema): string {
  const value = valuesOf(schema)?.[0];
  if (value !== undefined) return typeof value === "string" ? "string" : "integer";
  return tagOf(schema) ?? schema.type ?? "anything";
}

/** Follows references and opens unions, so that renaming or moving a definition changes nothing. */
function formsOf(files: Files, { schema, file }: Placed): Placed[] {
  if (schema.$ref) {
    const [otherFile, pointer = ""] = schema.$ref.split("#/$defs/");
    const [name = "", , index] = pointer.split("/");
    const definition = files[otherFile || file]?.[name];
    const target = index ? definition?.oneOf?.[Number(index)] : definition;
    if (!target) throw new Error(`${schema.$ref} refers to nothing`);
    return formsOf(files, { schema: target, file: otherFile || file });
  }
  const choices = schema.anyOf ?? schema.oneOf;
  return choices?.flatMap((each) => formsOf(files, { schema: each, file })) ?? [{ schema, file }];
}

/** What the server reads may only widen. What it writes may not lose or retype anything. */
export class SchemaComparison {
  readonly breaks: string[] = [];
  private readonly compared = new Map<Schema, Set<Schema>>();

  constructor(
    private readonly flow: Flow,
    private readonly oldFiles: Files,
    private readonly newFiles: Files,
  ) {}

  compare(path: string, before: Placed, after: Placed): void {
    const byKind = (forms: Placed[]) => {
      const kinds = new Map(forms.map((form) => [kindOf(form.schema), form]));
      if (kinds.size < forms.length)
        this.report(path, "has forms that this check can't tell apart");
      return kinds;
    };
    const oldForms = byKind(formsOf(this.oldFiles, before));
    const newForms = byKind(formsOf(this.newFiles, after));
    if (this.flow === "read" ? newForms.has("anything") : oldForms.has("anything")) return;

    for (const [kind, oldForm] of oldForms) {
      const newForm = newForms.get(kind);
      const place = tagOf(oldForm.schema) ? `${path}(${kind})` : path;
      if (newForm) this.compareForms(place, oldForm, newForm);
      else this.report(path, `can no longer be ${kind}`);
    }
    if (this.flow === "read") return;
    // Clients skip events and messages that they don't know, but not a null in place of a number.
    for (const [kind, { schema }] of newForms) {
      if (!oldForms.has(kind) && !tagOf(schema)) this.report(path, `can now be ${kind}`);
    }
  }

  private compareForms(path: string, before: Placed, after: Placed): void {
    // This ends recursion, and reports a shared definition once.
    const partners = this.compared.get(before.schema) ?? new Set();
    if (partners.has(after.schema)) return;
    this.compared.set(before.schema, partners.add(after.schema));

    for (const keyword of Object.keys(after.schema).filter((key) => !KNOWN_KEYWORDS.has(key)))
      this.report(path, `uses "${keyword}", which this check can't compare`);
    this.compareValues(path, before.schema, after.schema);
    if (this.flow === "read") this.compareBounds(path, before.schema, after.schema);
    this.compareRequired(path, before.schema, after.schema);
    this.compareParts(path, before, after);
  }

  private compareValues(path: string, before: Schema, after: Schema): void {
    const [oldValues, newValues] = [valuesOf(before), valuesOf(after)];
    if (!newValues) return;
    if (!oldValues && this.flow === "read") this.report(path, "now takes only listed values");
    for (const value of oldValues ?? []) {
      if (!newValues.includes(value)) this.report(path, `lost the value ${value}`);
    }
  }

  private compareBounds(path: string, before: Schema, after: Schema): void {
    const floor = (schema: Schema, bound: (typeof LOWER_BOUNDS)[number]) =>
      schema[bound] ?? (bound === "minLength" ? 0 : -Infinity);
    const narrowed = [
      ...LOWER_BOUNDS.filter((bound) => floor(after, bound) > floor(before, bound)),
      ...UPPER_BOUNDS.filter((bound) => (after[bound] ?? Infinity) < (before[bound] ?? Infinity)),
    ];
    for (const bound of narrowed) this.report(path, `narrowed its ${bound} to ${after[bound]}`);
    if (before.default !== undefined && before.default !== after.default)
      this.report(path, "changed its default");
  }

  private compareRequired(path: string, before: Schema, after: Schema): void {
    const [more, fewer] = this.flow === "read" ? [after, before] : [before, after];
    const change = this.flow === "read" ? "is now required" : "may now be absent";
    for (const name of more.required ?? []) {
      const hasChanged = after.properties?.[name] && !fewer.required?.includes(name);
      if (hasChanged) this.report(`${path}.${name}`, change);
    }
  }

  private compareParts(path: string, before: Placed, after: Placed): void {
    const descend = (step: string, oldPart: Schema, newPart?: Schema | false) => {
      if (!newPart) return this.report(path + step, "is gone");
      this.compare(path + step, { ...before, schema: oldPart }, { ...after, schema: newPart });
    };
    for (const [name, field] of Object.entries(before.schema.properties ?? {}))
      descend(`.${name}`, field, after.schema.properties?.[name]);
    if (before.schema.type === "array")
      descend("[]", before.schema.items ?? {}, after.schema.items ?? {});

    // A record's other keys are in no promise, but a map's are its contents.
    const { additionalProperties: oldEntries } = before.schema;
    const { additionalProperties: newEntries = true } = after.schema;
    const asSchema = (entries: Schema | true): Schema => (entries === true ? {} : entries);
    if (oldEntries) descend(".*", asSchema(oldEntries), newEntries && asSchema(newEntries));
  }

  private report(path: string, change: string): void {
    this.breaks.push(`${this.flow}: ${path} ${change}`);
  }
}
