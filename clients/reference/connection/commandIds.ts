// Ids must be unique but needn't be secret, so this works on plain HTTP and in any Node.
const randomDigits = (): string => Math.random().toString(36).slice(2, 10);

export function newCommandId(): string {
  return Date.now().toString(36) + randomDigits() + randomDigits();
}
