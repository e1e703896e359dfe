/** A failure as a sentence. The server's messages start small and have no full stop. */
export function inWords(error: unknown): string {
  const message = (error instanceof Error ? error.message : String(error)).trim();
  const sentence = message.charAt(0).toUpperCase() + message.slice(1);
  return /[.!?…]$/.test(sentence) ? sentence : `${sentence}.`;
}
