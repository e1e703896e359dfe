// Holds the bundled traits against the other seed data that they name, and against each other.
import { readFileSync } from "node:fs";

import { describe, expect, test } from "vitest";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../seed-data/${name}.json`, import.meta.url), "utf8"));

// Every value under this key, at any depth.
function allUnder(key, value) {
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([name, each]) =>
    name === key ? each : allUnder(key, each),
  );
}

const ids = (entries) => entries.map(({ id }) => id);
const names = (entries) => entries.map(({ name }) => name);
const repeated = (values) => values.filter((each, index) => values.indexOf(each) !== index);
const challenge = (text) => text.split("/").reduce((above, below) => above / below) * 1;
const nameOf = (option) => option.traits[0].name;
const counterOf = (trait) => trait.uses && (trait.uses.name ?? trait.name);
const heldAt = (level, traits) =>
  traits.filter((trait) => (trait.level ?? 1) <= level && level <= (trait.until ?? 20));

function expectAllAmong(found, known, label?) {
  expect(found.length, label).toBeGreaterThan(0);
  const unknown = found.filter((each) => !known.includes(each));
  expect(unknown, label).toEqual([]);
}

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const ABILITIES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];
const { skills } = read("skills");
const { armor } = read("armor");
const { creatures } = read("bestiary");

describe.each(["2014", "2024"])("the %s traits", (edition) => {
  const file = read(`traits-${edition}`);
  const { classes } = read(`classes-${edition}`);
  const { weapons } = read(`weapons-${edition}`);
  const { spells } = read(`spells-${edition}`);
  const traits = allUnder("traits", file);
  const powers = allUnder("powers", file);
  const offers = allUnder("offers", file);
  const weaponTags = [
    ...weapons.flatMap((each) => [each.id, each.kind, each.category, ...(each.properties ?? [])]),
    ...["weapon", "unarmed", "unarmed-strike", "one-handed", "STR", "DEX"],
  ];
  const optionsIn = (group) => file.options.filter(({ groups }) => groups.includes(group));
  const offersAt = (level, entry) => allUnder("offers", heldAt(level, allUnder("traits", entry)));
  const total = (some) => some.reduce((sum, { count }) => sum + count, 0);

  test("cover every class and species", () => {
    expect(ids(file.classes)).toEqual(ids(classes));
    expect(ids(file.species)).toEqual(ids(read(`species-${edition}`).species));
  });

  test("give each class a subclass that starts at its subclass level", () => {
    for (const { id, subclasses, subclassLevel } of file.classes) {
      const levels = allUnder("traits", subclasses).map(({ level }) => level ?? 1);
      expect(Math.min(...levels), id).toBe(subclassLevel);
    }
  });

  test("have a short text, at least where they first appear", () => {
    const owners = [
      ...[file.classes, file.species, file.backgrounds, file.options].flat(),
      ...allUnder("subclasses", file),
      ...allUnder("subspecies", file),
    ];
    for (const { traits: own = [] } of owners) {
      const firsts = own.filter(({ name }, index) => names(own).indexOf(name) === index);
      expect(names(firsts.filter(({ text }) => !text))).toEqual([]);
    }
    expect(powers.filter(({ rules }) => !rules.text)).toEqual([]);
    expect(allUnder("text", file).filter((text) => text.length >= 140)).toEqual([]);
  });

  test("spend only counters that their owner has at that level", () => {
    const optionsOf = ({ id }) =>
      file.groups.filter(({ byClass }) => byClass === id).flatMap((group) => optionsIn(group.id));
    const unmet = [];
    const met = new Set();
    for (const owner of [...file.classes, ...file.species]) {
      for (const level of LEVELS) {
        const own = heldAt(level, allUnder("traits", owner));
        const offered = allUnder("group", own);
        const picked = optionsOf(owner).filter(({ groups }) =>
          groups.some((group) => offered.includes(group)),
        );
        const all = [...own, ...heldAt(level, allUnder("traits", picked))];
        for (const counter of [...allUnder("spends", all), ...allUnder("counter", all)]) {
          if (own.map(counterOf).includes(counter)) met.add(counter);
          else unmet.push(`${owner.id} ${level}: ${counter}`);
        }
      }
    }
    expect(unmet).toEqual([]);
    expectAllAmong(allUnder("spends", file), [...met]);
  });

  test("agree with themselves where two traits state one counter", () => {
    for (const owner of file.classes) {
      const options = file.groups
        .filter(({ byClass }) => byClass === owner.id)
        .flatMap(({ id }) => optionsIn(id));
      const counting = allUnder("traits", [owner, options]).filter(({ uses }) => uses);
      for (const trait of counting) {
        const first = counting.find((each) => counterOf(each) === counterOf(trait));
        expect(trait.uses.max, trait.name).toEqual(first.uses.max);
      }
    }
  });

  test("give only bundled spells, and name only those", () => {
    expectAllAmong(names(allUnder("spells", traits)), names(spells));
    expectAllAmong(allUnder("attackIs", file), [
      ...[...weaponTags, "spell", "cantrip"],
      ...names(spells),
    ]);
  });

  test("name only weapons and skills that exist", () => {
    expectAllAmong(allUnder("weapons", file), weaponTags);
    expectAllAmong(allUnder("weapon", file), weaponTags);
    expectAllAmong(allUnder("weapons", classes), ids(weapons));
    expectAllAmong(allUnder("skills", [file, classes]), ids(skills));
    for (const name of allUnder("names", file)) expect(names(skills)).toContain(name);
  });

  test("change only figures that exist", () => {
    const known = { score: ABILITIES, skill: ids(skills), attack: weaponTags, damage: weaponTags };
    const narrowed = allUnder("figures", file).filter((change) => change.of);
    expect(narrowed.length).toBeGreaterThan(5);
    for (const { figure, of } of narrowed) expect(known[figure], figure).toContain(of);
  });

  test("offer choices from lists that exist", () => {
    const casters = ids(classes.filter(({ spellcasting }) => spellcasting));
    const known = {
      skills: ids(skills),
      expertise: ids(skills),
      increases: ABILITIES,
      cantrips: casters,
      spells: casters,
    };
    const narrowed = offers.filter(({ from }) => from);
    expect(narrowed.length).toBeGreaterThan(1);
    for (const { kind, from } of narrowed) expectAllAmong(from, known[kind], kind);
  });

  test("offer every group, and put every option in one", () => {
    const groups = new Set(ids(file.groups));
    expect(new Set(allUnder("group", offers))).toEqual(groups);
    expect(new Set(allUnder("groups", file.options))).toEqual(groups);
    expectAllAmong(allUnder("byClass", file), ids(classes));
  });

  test("give no two options of a group, or branches of a family, one name", () => {
    for (const { id } of file.groups) {
      const all = optionsIn(id).flatMap((option) => [nameOf(option), ...(option.alsoCalled ?? [])]);
      expect(repeated(all), id).toEqual([]);
    }
    for (const { id, subspecies = [] } of file.species) {
      expect(repeated([...names(subspecies), ...allUnder("alsoCalled", subspecies)]), id).toEqual(
        [],
      );
    }
  });

  test("give improvements at the levels of the rules", () => {
    const more = { fighter: [6, 14], rogue: [10] };
    for (const { id, traits: own } of file.classes) {
      const improves = (trait) => /^(feat|epic-boon)$/.test(trait.offers?.[0].group);
      const levels = own.filter(improves).map(({ level }) => level);
      expect(levels, id).toEqual([4, 8, 12, 16, 19, ...(more[id] ?? [])].sort((a, b) => a - b));
    }
  });

  test("count spells for each level of each class that casts", () => {
    for (const [index, { id, cantrips, spells: counts }] of file.classes.entries()) {
      const casting = classes[index].spellcasting;
      expect(counts?.length, id).toBe(casting && 20);
      expect(cantrips?.length, id).toBe(casting && casting.slots !== "half" ? 20 : undefined);
    }
  });

  test("grow in rising order", () => {
    const scaled = JSON.stringify(file).match(/"by(Level|Slot)":\[.*?]/g);
    expect(scaled).not.toBeNull();
    for (const text of scaled) {
      const steps = allUnder("from", JSON.parse(`{${text}}`));
      expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
    }
  });

  test("have powers whose forms, steps and durations fit together", () => {
    expect(powers.length).toBeGreaterThan(50);
    for (const { rules, costs = [] } of powers) {
      const { name, forms, durations } = rules;
      expect(costs.length, name).toBeLessThanOrEqual(forms.length);
      if (forms.length > 1) expect(new Set(names(forms)).size, name).toBe(forms.length);
      const lasts = ["forSpell", "again", "zone"].some((key) => allUnder(key, forms).length > 0);
      expect(Boolean(durations), name).toBe(lasts);
      for (const { steps = [], again, zone = [] } of forms) {
        for (const step of [...(again?.steps ?? []), ...allUnder("step", zone)]) {
          expect(steps[step], name).toBeDefined();
        }
      }
    }
  });

  test("give an amount to every modifier that needs one", () => {
    const needy = /^(bonus|damage|reduction|healing|critical_(from|dice)|r[a-z]+_low_damage)$/;
    const lacks = (modifier) => needy.test(modifier.kind) && !modifier.amount;
    const bareTraits = traits.filter((trait) => !trait.amount && trait.modifiers?.some(lacks));
    expect(names(bareTraits)).toEqual([]);
    const bareSteps = allUnder("steps", powers).filter(
      (step) => !step.modifierAmount && allUnder("modifiers", step).some(lacks),
    );
    expect(bareSteps).toEqual([]);
  });

  test("never let a trait's dice tell a foe's hit points", () => {
    const conditions = allUnder("when", file);
    expect(conditions.length).toBeGreaterThan(30);
    expect(
      conditions.flatMap(Object.keys).filter((key) => /^other(Hp|IsWounded)/.test(key)),
    ).toEqual([]);
  });

  test("offer bundled beasts to a druid, the weakest first", () => {
    const choices = allUnder("creatures", file);
    expect(choices.length).toBeGreaterThan(0);
    for (const { usual, shapeLimits } of choices) {
      const beasts = usual.map((id) => creatures.find((each) => each.id === id));
      expect(new Set(beasts.map((beast) => beast?.type.toLowerCase()))).toEqual(new Set(["beast"]));
      const ratings = beasts.map(({ cr }) => challenge(cr));
      expect(ratings).toEqual([...ratings].sort((a, b) => a - b));
      expect(new Set(ratings)).toEqual(new Set(shapeLimits.map(({ cr }) => challenge(cr))));
    }
  });

  test("suggest only what exists", () => {
    const suggested = allUnder("suggested", file);
    for (const { abilities } of suggested) expect(new Set(abilities)).toEqual(new Set(ABILITIES));
    expectAllAmong(allUnder("background", suggested), ids(file.backgrounds));
    expectAllAmong(allUnder("armor", suggested), ids(armor));
    expectAllAmong(allUnder("weapons", suggested), ids(weapons));
    expectAllAmong(allUnder("options", suggested), file.options.map(nameOf));
    expectAllAmong(allUnder("spells", suggested), names(spells));
  });

  test("suggest weapons that the class is trained in", () => {
    for (const [index, { id, suggested }] of file.classes.entries()) {
      const { weaponCategories = [], weapons: more = [] } = classes[index];
      const trained = weapons.filter(({ category }) => weaponCategories.includes(category));
      expectAllAmong(suggested.weapons, [...ids(trained), ...more], id);
    }
  });

  test("suggest enough skills and options for every level", () => {
    for (const [index, entry] of file.classes.entries()) {
      const { skills: allowed, skillCount } = classes[index];
      const fitting = entry.suggested.skills.filter((skill) => allowed.includes(skill));
      expect(fitting.length, entry.id).toBeGreaterThanOrEqual(skillCount + 2);
      for (const level of LEVELS) {
        const offered = offersAt(level, entry);
        for (const group of allUnder("group", offered)) {
          const open = optionsIn(group).filter(
            (each) => (each.level ?? 1) <= level && entry.suggested.options.includes(nameOf(each)),
          );
          const places = open.some(({ repeats }) => repeats) ? Infinity : open.length;
          const wanted = total(offered.filter((offer) => offer.group === group));
          expect(places, `${entry.id} ${level}: ${group}`).toBeGreaterThanOrEqual(wanted);
        }
      }
    }
  });

  test("suggest enough cantrips and spells for level 20", () => {
    for (const entry of file.classes.filter(({ spells: counts }) => counts)) {
      const own = spells.filter(
        (spell) => entry.suggested.spells.includes(spell.name) && spell.classes.includes(entry.id),
      );
      const cantrips = own.filter(({ level }) => level === 0).length;
      const wanted = entry.spells.at(-1) + (entry.spellsAddModifier ? 5 : 0);
      expect(cantrips, entry.id).toBeGreaterThanOrEqual(entry.cantrips?.at(-1) ?? 0);
      expect(own.length - cantrips, entry.id).toBeGreaterThanOrEqual(wanted);
    }
  });
});

describe("what only the 2024 rules have", () => {
  const file = read("traits-2024");
  const { weapons } = read("weapons-2024");

  test("every weapon has a mastery that is described", () => {
    expect(new Set(weapons.map(({ mastery }) => mastery))).toEqual(new Set(ids(file.masteries)));
  });

  test("every background has three abilities and an origin feat", () => {
    const feats = file.options.filter(({ groups }) => groups.includes("origin-feat")).map(nameOf);
    expect(file.backgrounds).toHaveLength(4);
    for (const { abilities, feat } of file.backgrounds) {
      expect(abilities).toHaveLength(3);
      expect(feat.group).toBe("origin-feat");
      expect(feats).toContain(feat.name);
    }
  });

  test("a weapon keeps the name that it had in 2014", () => {
    const older = read("weapons-2014").weapons.filter(({ id }) => id !== "net");
    const label = ({ id, name }) => `${id}: ${name}`;
    expectAllAmong(older.map(label), weapons.map(label));
  });
});
