import type { Answer, Choice } from "../../../../connection";
import { fieldOf } from "../../rejections/inWords";

/** The place of the answer that a refusal is about. */
export function refusedAnswer(error: unknown): number | undefined {
  const place = /answers\[(\d+)\]/.exec(fieldOf(error) ?? "")?.[1];
  return place === undefined ? undefined : Number(place);
}

export function withAnswer(answers: Answer[] = [], answer: Answer): Answer[] {
  const isNew = !answers.some(({ choice }) => choice === answer.choice);
  if (isNew) return [...answers, answer];
  return answers.map((each) => (each.choice === answer.choice ? answer : each));
}

/** With the answer that the server has yet to see, so that a tap shows at once. */
export function asAnswered(choice: Choice, answers: Answer[] = []): Choice {
  const chosen = answers.find((answer) => answer.choice === choice.id)?.chosen;
  return chosen ? { ...choice, chosen } : choice;
}

/** "STR ×2, CON" */
export function namesOf(ids: string[], { options }: Choice): string {
  return [...new Set(ids)]
    .map((id) => {
      const name = options.find((option) => option.id === id)?.name ?? id;
      const times = timesIn(ids, id);
      return times > 1 ? `${name} ×${times}` : name;
    })
    .join(", ");
}

export function timesIn(ids: string[], id: string): number {
  return ids.filter((each) => each === id).length;
}

export function stillToChoose({ count, chosen }: Choice): number {
  return Math.max(0, count - chosen.length);
}

/** A character has one field for each of these, and a list for every other choice. */
export function holdsOnlyOne({ id }: Choice): boolean {
  return /^(subspecies$|background$|subclass\.)/.test(id);
}

export function isOfSpells({ id }: Choice): boolean {
  return id === "cantrips" || id === "spells";
}
