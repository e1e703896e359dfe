// Only true groups of three, since "6,5" and "6.500" may be decimals.
const IN_THOUSANDS = /^[+-]?[1-9]\d{0,2}([,\s]\d{3})+$/;

/** Reads an integer as people type or paste it. Which ones are allowed is for the server to say. */
export function parseWholeNumber(text: string): number | undefined {
  const digits = text.trim().replace("−", "-");
  if (IN_THOUSANDS.test(digits)) return Number(digits.replace(/[,\s]/g, ""));
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : undefined;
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
