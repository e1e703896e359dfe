import { expect, test } from "vitest";

import { wholeWordsIn } from "../../clients/reference/src/dm/search/wholeWords";

test.each([
  ["Mira", "Piranha", "none"],
  ["Abol", "Aboleth", "none"],
  ["Bran", "Brass Dragon Wyrmling", "none"],
  ["?", "Wolf", "none"],
  ["GOBLINS", "Goblin Warrior", "all"],
  ["wolves", "Dire Wolf", "all"],
  ["harpies", "Harpy", "all"],
  ["liches", "Lich", "all"],
  ["owl bears", "Owlbear", "all"],
  ["will o wisp", "Will-o'-Wisp", "all"],
  ["seance", "Séance Ghost", "all"],
  ["goblim warrior", "Goblin Warrior", "some"],
])("of %j, the whole words in %j are %s", (typed, creature, share) => {
  expect(wholeWordsIn(typed, creature)).toBe(share);
});
