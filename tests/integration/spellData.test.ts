// Holds the bundled spells against their schema, and against the other seed data that they name.
import { readFileSync } from "node:fs";

import Ajv from "ajv/dist/2020";
import { describe, expect, test } from "vitest";

const read = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));

const files = {
  2014: read("seed-data/spells-2014.json"),
  2024: read("seed-data/spells-2024.json"),
};
const creatures = read("seed-data/bestiary.json").creatures;

// Every value under this key, at any depth.
function allUnder(key, value) {
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([name, each]) =>
    name === key ? each : allUnder(key, each),
  );
}

const without = (found, known) => found.filter((each) => !known.includes(each));
const challenge = (text) => text.split("/").reduce((above, below) => above / below) * 1;

describe.each([
  ["2014", 319],
  ["2024", 339],
])("the %s spells", (edition, count) => {
  const { spells } = files[edition];

  test("fit their schema", () => {
    const validate = new Ajv({ strict: false }).compile(read("schemas/spells.schema.json"));
    validate(files[edition]);
    expect(validate.errors).toBeNull();
  });

  test(`are ${count}, each with its own name and a text`, () => {
    expect(spells).toHaveLength(count);
    expect(new Set(spells.filter(({ text }) => text).map(({ name }) => name)).size).toBe(count);
  });

  test("belong to classes that cast", () => {
    const { classes } = read(`seed-data/classes-${edition}.json`);
    const casters = classes.filter((each) => each.spellcasting);
    expect(new Set(allUnder("classes", spells))).toEqual(new Set(casters.map(({ id }) => id)));
  });

  test("offer bundled creatures that they could bring", () => {
    const choices = allUnder("creatures", spells);
    expect(choices.length).toBeGreaterThan(10);
    for (const { usual, types, troops } of choices) {
      for (const id of usual) {
        const creature = creatures.find((each) => each.id === id);
        expect(creature, id).toBeDefined();
        if (types) expect(types, id).toContain(creature.type.toLowerCase());
        if (!troops) continue;
        const strongest = Math.max(...troops.map(({ cr }) => challenge(cr)));
        expect(challenge(creature.cr), id).toBeLessThanOrEqual(strongest);
      }
    }
  });

  test("cure only effects that a spell or a monster can cause", () => {
    const causes = [files, read("seed-data/bestiary-actions.json")];
    const cured = allUnder("effects", spells);
    expect(cured).toContain("Bestow Curse");
    // The engine gives that name to lost maximum HP.
    expect(without(cured, [...allUnder("name", causes), "Drained"])).toEqual([]);
  });

  test("name each effect that has rules or an end", () => {
    const isPlainCondition = (effect) => Object.keys(effect).join() === "condition";
    const lasting = allUnder("effect", spells).filter((effect) => !isPlainCondition(effect));
    expect(lasting.length).toBeGreaterThan(100);
    expect(lasting.filter(({ name }) => !name)).toEqual([]);
  });

  test("are shown to the DM where they have no step and bring no creature", () => {
    const idle = spells.filter(({ forms }) =>
      forms.every((form) => !form.steps && !form.creatures),
    );
    expect(idle.length).toBeGreaterThan(0);
    expect(idle.filter(({ isManual }) => !isManual)).toEqual([]);
  });
});
