// Leaves out of an answer what a later release is free to change.

const WORDING_AND_TIME = ["log", "label", "message", "warning", "markdown", "at"];
const LABELS = ["undoLabel", "redoLabel", "explanation"];
const LEFT_TO_CHANCE = ["patch", "rolls", "total", "damage", "critical", "amount", "value"];

function without(keys: string[], value: unknown): unknown {
  function kept(this: { type?: unknown }, key: string, part: unknown): unknown {
    // Any other `text` is the DM's own, or a rule's.
    const isNote = key === "text" && this.type === "ActionNoted";
    return isNote || keys.includes(key) ? undefined : part;
  }
  return JSON.parse(JSON.stringify(value, kept));
}

export const promised = (value: unknown): unknown =>
  without([...WORDING_AND_TIME, ...LABELS], value);

/** For a command whose dice the server rolls. */
export const promisedWhateverTheDice = (value: unknown): unknown =>
  without(LEFT_TO_CHANCE, promised(value));
