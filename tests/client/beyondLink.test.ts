import { expect, test } from "vitest";

import { beyondFileAddress } from "../../clients/reference/src/controls/character/importing/beyondLink";

const FILE = "https://character-service.dndbeyond.com/character/v5/character/4821";

test.each([
  "https://www.dndbeyond.com/characters/4821",
  " dndbeyond.com/characters/4821/builder#/home \n",
  "https://www.dndbeyond.com/profile/Sam77/characters/4821",
  "HTTPS://DDB.AC/characters/4821/aBc123",
  "4821",
  FILE,
])("%j names a character's file", (link) => {
  expect(beyondFileAddress(link)).toBe(FILE);
});

test.each([
  "",
  "https://www.dndbeyond.com/monsters/4821-goblin",
  "https://example.org/characters/4821",
  '{"readonlyUrl":"https://www.dndbeyond.com/characters/4821"}',
])("%j names none", (text) => {
  expect(beyondFileAddress(text)).toBeUndefined();
});
