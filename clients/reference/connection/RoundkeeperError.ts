import type { Code } from "./protocol.generated.js";

/**
 * A server's code means that nothing was applied. With `unreachable` no answer came, so a
 * command that was already sent may or may not have been.
 */
export type ErrorCode = Code | "unreachable";

/** A failure whose message is fit to show to a person. */
export class RoundkeeperError extends Error {
  override readonly name = "RoundkeeperError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The path of the field at fault, such as "groups[0].count", where there is one. */
    readonly field?: string,
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof RoundkeeperError && error.code === code;
}
