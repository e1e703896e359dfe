import { parseWholeNumber } from "../../controls/forms/wholeNumber";

/** What a line such as "3 goblins" or "Mira hp 24 ac 15" asks for. */
export interface AddRequest {
  name: string;
  count?: number;
  maxHp?: number;
  ac?: number;
  initiative?: number;
}

const FIGURES = { hp: "maxHp", ac: "ac", init: "initiative" } as const;
const NUMBER = String.raw`(?<number>[+−-]?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+))`;
const WORD_THEN_NUMBER = new RegExp(`[ ,]+(?<word>hp|ac|init):? ?${NUMBER}$`, "i");
const NUMBER_THEN_WORD = new RegExp(`[ ,]+${NUMBER} ?(?<word>hp|ac|init)$`, "i");
const COUNT_FIRST = /^(?<count>\d+)(?: ?[x×])? (?<name>.+)$/i;
const COUNT_LAST = /^(?<name>.+) [x×] ?(?<count>\d+)$/i;

export function parseAddRequest(line: string): AddRequest {
  const request: AddRequest = { name: line.trim().replace(/\s+/g, " ") };

  // Reading from the end settles which word a number belongs to in "Mira 24 hp 15 ac".
  for (;;) {
    const figure = WORD_THEN_NUMBER.exec(request.name) ?? NUMBER_THEN_WORD.exec(request.name);
    if (!figure?.groups) break;
    const word = figure.groups.word!.toLowerCase() as keyof typeof FIGURES;
    request[FIGURES[word]] ??= parseWholeNumber(figure.groups.number!);
    request.name = request.name.slice(0, figure.index);
  }

  const counted = (COUNT_FIRST.exec(request.name) ?? COUNT_LAST.exec(request.name))?.groups;
  return counted ? { ...request, name: counted.name!, count: Number(counted.count) } : request;
}
