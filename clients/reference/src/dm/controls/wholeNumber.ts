/** Reads an integer as people type or paste it. Which ones are allowed is for the server to say. */
export function parseWholeNumber(text: string): number | undefined {
  const digits = text.trim().replace("−", "-");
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
