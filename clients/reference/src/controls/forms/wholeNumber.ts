/** Reads an integer as people type or paste it. Which ones are allowed is for the server to say. */
export function parseWholeNumber(text: string): number | undefined {
  const digits = text.trim().replace("−", "-");
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : undefined;
}

/** The same, for an amount that may be typed as "1,800". */
export function parseLargeNumber(text: string): number | undefined {
  return parseWholeNumber(text.replace(/,(?=\d{3}\b)/g, ""));
}

export function notAWholeNumber(field: string, text: string): string {
  return `${field} must be a whole number, not “${text.trim()}”.`;
}

/** With a true minus sign, which is as wide as the plus. */
export function withMinus(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

export function signed(value: number): string {
  return value < 0 ? withMinus(value) : `+${value}`;
}

/** For a form that is read as a whole. It throws the words for what is wrong. */
export function requireWholeNumber(field: string, text: string): number {
  if (text.trim() === "") throw new Error(`${field} needs a number.`);
  const value = parseWholeNumber(text);
  if (value === undefined) throw new Error(notAWholeNumber(field, text));
  return value;
}
