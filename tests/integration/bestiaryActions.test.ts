// Holds the bestiary's action data against the text of each feature that it stands for.
import { readFileSync } from "node:fs";

import { expect, test } from "vitest";

const seed = (name) =>
  JSON.parse(readFileSync(new URL(`../../seed-data/${name}.json`, import.meta.url), "utf8"));

const actions = seed("bestiary-actions").creatures;
const features = seed("bestiary").creatures.flatMap((creature) =>
  creature.features.map((feature) => ({
    ...feature,
    text: feature.text ?? "",
    label: `${creature.id}: ${feature.name}`,
    siblings: creature.features.map(({ name }) => name),
    spellcasting: creature.features.find(({ name }) => name === "Spellcasting")?.text ?? "",
    data: actions[creature.id]?.[feature.name] ?? {},
  })),
);
const rolled = features.filter(({ attack, save }) => attack || save);
const multiattacks = features.filter(({ name }) => name === "Multiattack");

const CONDITIONS = `blinded charmed deafened exhaustion frightened grappled incapacitated invisible
  paralyzed petrified poisoned prone restrained stunned unconscious`.split(/\s+/);

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

// Each reads prose and JSON alike, so that `manual` counts as data.
const FACTS = {
  DC: (text) => captures(text, /(?:\bDC |"dc":|"escapeDc":)(\d+)/g),
  die: (text) => captures(text, /\b(\d+d\d+(?:[+-]\d+)?)/g),
  size: (text) =>
    captures(text.toLowerCase(), /(?:up to |no bigger than |upto":")(small|medium|large|huge)/g),
  condition: (text) => {
    const plain = text
      .replace(/grappl\w+|otherIsHeld/gi, "grappled")
      .replace(/"able":/g, "incapacitated")
      .toLowerCase();
    return CONDITIONS.filter((condition) => plain.includes(condition));
  },
};

// The rules' glossary gives burning its die, so no stat block does.
const spelledOut = (text) => text.replace("burning", "burning (1d4 fire)");
const without = (found, known) => found.filter((fact) => !known.includes(fact));
const faults = (list, faultsOf) =>
  list.flatMap((feature) => faultsOf(feature).map((fault) => `${feature.label}: ${fault}`));

const routinesOf = (data) =>
  [data, ...(data.options ?? [])].flatMap(({ routine }) => (routine ? [routine] : []));
const placesOf = (routine) =>
  routine.flatMap(({ choices, count = 1 }) => Array(count).fill(choices));
const withRoutine = features.filter(({ data }) => routinesOf(data).length > 0);

// Longer names come first, so that "Devilish Claw" isn't read as "Claw". Spells are no choices.
function namedIn(text, { siblings }) {
  const names = without(siblings, ["Spellcasting"]).sort((a, b) => b.length - a.length);
  return captures(text, new RegExp(`\\b(${names.join("|")})\\b`, "g"));
}

// Each routine that the text allows, as the choices at each of its places.
function routinesInText(feature) {
  const [, main, swapped, swapIn = ""] = feature.text
    .replace(/ on a turn it used .*/, "")
    .match(/^(.*?)(?:may swap (.+?) for (.*))?$/i);
  const routines = main.split(/ or (?=\d x )/).map((alternative) =>
    alternative.split(/(?=\d x |\d attacks|plus |may also )|, (?=\w+, \d x )/).flatMap((part) => {
      const choices = namedIn(part, feature);
      return choices.length > 0 ? Array(parseInt(part) || 1).fill(choices) : [];
    }),
  );
  const extras = namedIn(swapIn, feature);
  if (extras.length === 0) return routines;
  const [places] = routines;
  if (swapped === "two") return [places, [...places.slice(0, -2), extras]];
  const firstOpen = swapped === "either or both" ? 0 : places.length - 1;
  return [places.map((choices, at) => (at >= firstOpen ? [...choices, ...extras] : choices))];
}

const spellLevels = new Map(seed("spells-2024").spells.map(({ name, level }) => [name, level]));
const SPELL = [...spellLevels.keys()].sort((a, b) => b.length - a.length).join("|");
const casters = features.filter(({ data }) => data.casts);

// What follows a spell's name qualifies it, and a sentence's heading gives the uses of all in it.
function spellsInText(text) {
  const sentences = text.replace(/Wasted if .*/, "").split(/(?<=\.) /);
  const named = new RegExp(`\\b(${SPELL})\\b( \\(.*?\\)|, self only| on itself)?`, "g");
  return sentences.flatMap((sentence) => {
    const [uses] = captures(sentence.replace("Each once per long rest", "1/day"), /^(\d)\/day/g);
    return [...sentence.matchAll(named)].map(([, name, remark = ""]) => ({
      name,
      level: captures(remark, /level (\d)/g).map(Number)[0],
      usesPerDay: uses && Number(uses),
      atWill: sentence.startsWith("At will") || undefined,
      onSelf: remark.includes("self") || undefined,
    }));
  });
}

function figuresInText({ text, spellcasting }) {
  const ABILITY = /\b(STR|DEX|CON|INT|WIS|CHA)\b/g;
  const borrows = /as (for )?Spellcasting/.test(text) || captures(text, ABILITY).length === 0;
  const stated = borrows ? `${text} ${spellcasting}` : text;
  return {
    ability: captures(stated, ABILITY)[0],
    dc: captures(stated, /DC (\d+)/g).map(Number)[0],
    toHit: captures(stated, /\+(\d+) to hit/g).map(Number)[0],
  };
}

test("every key names a real creature and feature", () => {
  const keys = Object.entries(actions).flatMap(([id, byName]) =>
    Object.keys(byName).map((name) => `${id}: ${name}`),
  );
  const labels = features.map(({ label }) => label);
  expect(keys.length).toBeGreaterThan(multiattacks.length);
  expect(without(keys, labels)).toEqual([]);
});

test.each(Object.entries(FACTS))("every %s in an attack's or save's text is data", (_, read) => {
  const checked = [...rolled, ...multiattacks].filter(({ text }) => read(text).length > 0);
  const missing = ({ text, data, save, damage }) =>
    without(read(spelledOut(text)), read(JSON.stringify([data, save, damage])));
  expect(checked.length).toBeGreaterThan(0);
  expect(faults(checked, missing)).toEqual([]);
});

test.each(Object.entries(FACTS))("the data has no %s that its feature lacks", (_, read) => {
  // Alternative damage repeats the parts of the feature's own damage that don't change.
  // One that casts may leave its DC to the creature's Spellcasting.
  const invented = ({ text, data, damage = [], spellcasting }) =>
    without(
      read(JSON.stringify(data)),
      read(spelledOut(text) + JSON.stringify(damage) + (data.casts ? spellcasting : "")),
    );
  expect(faults(features, invented)).toEqual([]);
});

test("every Multiattack has a routine", () => {
  expect(multiattacks).toHaveLength(178);
  expect(without(multiattacks, withRoutine).map(({ label }) => label)).toEqual([]);
});

test("routines and ripostes name other features of the same creature", () => {
  const unknown = ({ name, data, siblings }) => {
    const used = [...routinesOf(data).flatMap(placesOf).flat(), data.parry?.riposte ?? []].flat();
    return without(used, without(siblings, [name]));
  };
  expect(faults(features, unknown)).toEqual([]);
});

test("every routine has the counts and names of its text", () => {
  for (const feature of withRoutine.filter(({ text }) => !text.includes("per head"))) {
    const routines = routinesOf(feature.data).map(placesOf);
    expect(routines, feature.label).toEqual(routinesInText(feature));
  }
});

test("a hydra bites once for each head, and starts with five", () => {
  const { options } = actions["srd52-hydra"].Multiattack;
  expect(options[0].name).toBe("5 heads");
  for (const { name, routine } of options) {
    expect(placesOf(routine), name).toEqual(Array(parseInt(name)).fill(["Bite"]));
  }
});

test("at least 90% of attacks and saves leave the DM nothing to apply", () => {
  const automatic = rolled.filter(({ data }) => data.manual === undefined);
  expect(automatic.length / rolled.length).toBeGreaterThanOrEqual(0.9);
});

test("all 49 spellcasting features are castable, as is every action that casts a spell", () => {
  const lists = features.filter(({ name }) => name.endsWith("Spellcasting"));
  const casting = new RegExp(`\\bCasts |^(${SPELL})( \\(|, self| or )`);
  const others = features.filter(({ kind, name, text }) =>
    kind === "trait" ? name === "Coven Magic" : casting.test(text),
  );
  const labels = (list) => list.map(({ label }) => label).sort();
  expect(lists).toHaveLength(49);
  expect(labels(casters)).toEqual(labels([...lists, ...others]));
});

test("every casting feature has the figures, spells, levels and uses of its text", () => {
  for (const feature of casters) {
    const stated = { ...figuresInText(feature), spells: spellsInText(feature.text) };
    expect(feature.data.casts, feature.label).toEqual(stated);
  }
});

test("no stat block casts a spell below the spell's own level", () => {
  const tooLow = ({ data }) =>
    data.casts.spells.filter(({ name, level }) => level < spellLevels.get(name));
  expect(casters.flatMap(tooLow)).toEqual([]);
});

test("a casting feature is for once a round just where its text says so", () => {
  for (const { label, text, data } of casters) {
    const isLimited = /Once per round|until its next turn|Once only between/.test(text);
    expect(data.oncePerRound ?? false, label).toBe(isLimited);
  }
});
