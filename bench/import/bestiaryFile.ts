const STARTS = ["Ash", "Bog", "Cinder", "Dusk", "Fen", "Gloom", "Hollow", "Iron", "Mire", "Thorn"];
const ENDS = ["back", "claw", "fang", "hide", "horn", "maw", "scale", "tail", "wing", "wort"];
const KINDS = ["Drake", "Hag", "Hound", "Imp", "Lurker", "Ooze", "Stalker", "Warden", "Wight"];
const TYPES = ["beast", "dragon", "fey", "fiend", "monstrosity", "undead"];
const DAMAGE = ["acid", "cold", "fire", "necrotic", "poison"];
const SIZES = ["T", "S", "M", "L", "H"];
// A quarter of the monsters in real collections are copies of another.
const COPY_EVERY = 4;

const pick = (choices: string[], index: number): string => choices[index % choices.length];

/** Different for every index: its digits become the syllables of a place. */
export function nameOf(index: number): string {
  const [start, end, ...rest] = [...String(index).padStart(4, "0")].reverse().map(Number);
  const place = rest.map((digit, at) => (at === 0 ? STARTS : ENDS)[digit]).join("");
  return `${STARTS[start]}${ENDS[end]} ${pick(KINDS, index)} of ${place}`;
}

function attack(name: string, index: number): object {
  const text =
    `{@atk mw} {@hit ${3 + (index % 9)}} to hit, reach 10 ft., one target. ` +
    `{@h}13 ({@damage 2d8 + 4}) piercing damage plus 7 ({@damage 2d6}) ` +
    `${pick(DAMAGE, index)} damage. If the target is Large or smaller, the beast drags it ` +
    "5 feet closer, and it is {@condition grappled} until the beast lets go.";
  return { name, entries: [text] };
}

function lore(name: string): object {
  const text =
    "While the beast stands in mud, reeds or shallow water, it leaves no tracks and makes no " +
    "sound. A creature that starts its turn within 10 feet of it smells rain, and can't take " +
    "reactions while {@condition frightened} by the beast. The beast knows the way to the " +
    "nearest still pool, and it can't be {@status surprised} within a mile of one that it has " +
    "drunk from since the last new moon.";
  return { name, entries: [text] };
}

function original(index: number): object {
  const breath =
    `Each creature in a 30-foot cone must make a {@dc ${11 + (index % 8)}} Dexterity saving ` +
    `throw, taking 21 ({@damage 6d6}) ${pick(DAMAGE, index)} damage on a failed save, or half ` +
    "as much damage on a successful one.";
  return {
    name: nameOf(index),
    source: "Bench",
    size: [pick(SIZES, index)],
    type: pick(TYPES, index),
    alignment: ["N"],
    ac: [{ ac: 12 + (index % 8), from: ["natural armor"] }],
    hp: { average: 68, formula: "8d10 + 24" },
    speed: { walk: 30, swim: 40 },
    ...{ str: 18, dex: 8 + (index % 10), con: 16, int: 6, wis: 12, cha: 8 },
    save: { con: "+6", wis: "+4" },
    skill: { perception: "+4", stealth: "+5" },
    senses: ["darkvision 60 ft."],
    passive: 14,
    resist: [pick(DAMAGE, index)],
    conditionImmune: ["poisoned"],
    languages: ["Common"],
    cr: String(1 + (index % 20)),
    trait: ["Marsh Born", "Old Rain", "Still Water"].map(lore),
    action: [
      ...["Bite", "Claw", "Tail"].map((name) => attack(name, index)),
      { name: "Breath {@recharge 5}", entries: [breath] },
    ],
    legendary: ["Slither", "Sink"].map(lore),
  };
}

function copy(index: number): object {
  const _mod = {
    "*": { mode: "replaceTxt", replace: "the beast", with: "the elder", flags: "i" },
    action: { mode: "appendArr", items: attack("Gore", index) },
  };
  const _copy = { name: nameOf(index - 1), source: "Bench", _mod };
  return { name: nameOf(index), source: "Bench", _copy };
}

/** A 5etools bestiary of invented monsters, about 3 kB each. */
export function bestiaryFile(count: number): string {
  const monsterAt = (index: number): object =>
    index % COPY_EVERY === COPY_EVERY - 1 ? copy(index) : original(index);
  return JSON.stringify({ monster: Array.from({ length: count }, (_, index) => monsterAt(index)) });
}
