import { expect, test } from "vitest";

import { inPlaceOf } from "../../clients/reference/src/controls/character/builder/sheetEdit";
import { withSpell } from "../../clients/reference/src/controls/character/knownSpells";

test("a spell is on one list only, however it was spelled", () => {
  const lists = { spells: ["hunters mark", "Bless"] };
  expect(withSpell(lists, { name: "Hunter's Mark", isPrepared: false })).toEqual({
    spells: ["Bless"],
    unpreparedSpells: ["Hunter's Mark"],
  });
});

test("an upload with no spells clears the stored ones, and adds no key that wasn't there", () => {
  const stored: any = { ruleset: "5e", edition: "2024", spells: ["Bless"] };
  const uploaded: any = { ruleset: "5e" };
  expect(inPlaceOf(stored, uploaded)).toEqual({ ruleset: "5e", edition: "2014", spells: [] });
  expect(inPlaceOf(uploaded, uploaded)).toEqual(uploaded);
});
