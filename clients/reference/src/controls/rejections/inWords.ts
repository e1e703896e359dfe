import { RoundkeeperError } from "../../../connection";
import { fieldInWords } from "./protocolWords";

/** What a screen calls the field at a path such as "groups[0].count", if it shows that field. */
export type LabelOf = (field: string) => string | undefined;

/** The path of the field at fault, where there is one. */
export function fieldOf(error: unknown): string | undefined {
  return error instanceof RoundkeeperError ? error.field : undefined;
}

/** A message that names its field begins with the path, or with the end of it after a dot. */
function withLabel(message: string, field: string, label: string): string {
  const steps = field.split(".");
  const named = steps
    .map((_step, first) => steps.slice(first).join("."))
    .find((path) => message.startsWith(`${path} `) || message.startsWith(`${path}:`));
  return named ? label + message.slice(named.length) : message;
}

/**
 * A failure as a sentence, which calls the field at fault what the screen calls it. The server's
 * messages start small and have no full stop.
 */
export function inWords(error: unknown, labelOf?: LabelOf): string {
  const stated = (error instanceof Error ? error.message : String(error)).trim();
  const field = fieldOf(error);
  const label = field && (labelOf?.(field) ?? fieldInWords(field));
  const message = label ? withLabel(stated, field, label) : stated;
  // A label is spelled as the screen spells it, and may be a name that someone typed.
  const sentence = message === stated ? stated.charAt(0).toUpperCase() + stated.slice(1) : message;
  return /[.!?…]$/.test(sentence) ? sentence : `${sentence}.`;
}
