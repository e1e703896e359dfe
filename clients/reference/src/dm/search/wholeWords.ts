// The same endings as the server's search, which ranks matches but doesn't say how close they are.
const PLURALS = Object.entries({ "": "", s: "", es: "", ves: "f", ies: "y" });

function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function isSameOrPlural(typed: string, word: string): boolean {
  return PLURALS.some(
    ([plural, singular]) =>
      word.endsWith(singular) && typed === word.slice(0, word.length - singular.length) + plural,
  );
}

/** How many of the typed words are whole words of a creature's name. */
export function wholeWordsIn(typed: string, creatureName: string): "all" | "some" | "none" {
  const typedWords = wordsOf(typed);
  const words = wordsOf(creatureName);
  // "Owl bear" and "hellhound" differ from the book only in a space.
  if (isSameOrPlural(typedWords.join(""), words.join(""))) return "all";
  const whole = typedWords.filter((each) => words.some((word) => isSameOrPlural(each, word)));
  if (whole.length === 0) return "none";
  return whole.length === typedWords.length ? "all" : "some";
}
