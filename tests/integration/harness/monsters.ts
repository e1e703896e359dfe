// Invented creatures, in the formats that DMs bring.

/** A 5etools monster with an attack, a recharging save and a legendary action. */
export function drake(changes: object = {}) {
  return {
    name: "Quillmire Drake",
    source: "FenBook",
    size: ["L"],
    type: "dragon",
    alignment: ["N"],
    ac: [16],
    hp: { average: 68, formula: "8d10 + 24" },
    speed: { walk: 30, swim: 40 },
    ...{ str: 18, dex: 14, con: 16, int: 6, wis: 12, cha: 8 },
    passive: 11,
    resist: ["acid"],
    cr: "4",
    action: [
      {
        name: "Bite",
        entries: [
          "{@atk mw} {@hit 6} to hit, reach 5 ft., one target. " +
            "{@h}13 ({@damage 2d8 + 4}) piercing damage.",
        ],
      },
      {
        name: "Bog Breath {@recharge 5}",
        entries: [
          "Each creature in a 30-foot cone must make a {@dc 13} Dexterity saving throw, taking " +
            "21 ({@damage 6d6}) acid damage on a failed save, or half as much on a successful one.",
        ],
      },
    ],
    legendary: [{ name: "Slither", entries: ["The drake moves up to half its speed."] }],
    ...changes,
  };
}

export const imp = (changes: object = {}) =>
  drake({ name: "Thistle Imp", size: ["T"], type: "fiend", cr: "1/4", ...changes });

export const bestiary = (...monster: object[]) => JSON.stringify({ monster });

export const herd = (count: number) =>
  bestiary(...Array.from({ length: count }, (_, index) => drake({ name: `Drake No${index}` })));

function trackerBlock(Name: string, hp: number, Player = "") {
  return {
    Name,
    Player,
    Source: "Fen notes",
    Type: "Small humanoid, neutral",
    HP: { Value: hp, Notes: "" },
    AC: { Value: 13, Notes: "" },
    Abilities: { Str: 8, Dex: 14, Con: 10, Int: 10, Wis: 8, Cha: 8 },
    Challenge: Player ? "" : "1/4",
  };
}

const REEDLING = trackerBlock("Reedling", 9);

export function trackerEncounter(Name: string, foes: number) {
  return { Name, Combatants: Array(foes).fill({ StatBlock: REEDLING, CurrentHP: 9 }) };
}

/** An Improved Initiative export: a creature, two characters, one of them hurt, and an encounter. */
export function trackerExport(more: object = {}): string {
  const character = (Name: string, hp: number, CurrentHP: number) => ({
    Name,
    CurrentHP,
    StatBlock: trackerBlock(Name, hp, "player"),
  });
  return JSON.stringify({
    "Creatures.reedling": REEDLING,
    "PersistentCharacters.odo": character("Odo", 31, 12),
    "PersistentCharacters.wren": character("Wren", 24, 24),
    "SavedEncounters.ford": trackerEncounter("At the ford", 3),
    ...more,
  });
}

/** What the editor sends for a new creature. */
export function edited(changes: object = {}, request: object = {}) {
  const creature = {
    id: "new",
    name: "Moss Warden",
    source: "Homebrew",
    size: "Medium",
    type: "Plant",
    alignment: "Neutral",
    ac: 14,
    hp: 45,
    cr: "2",
    xp: 0,
    abilities: { STR: 16, DEX: 8, CON: 14, INT: 10, WIS: 15, CHA: 7 },
    saves: { STR: 0, DEX: 0, CON: 4, INT: 0, WIS: 0, CHA: 0 },
    skills: {},
    speedFeet: { walk: 20 },
    hovers: false,
    sensesFeet: {},
    passivePerception: 12,
    defenses: { resistances: [], immunities: [], vulnerabilities: ["fire"] },
    conditionImmunities: [],
    features: [
      {
        kind: "action",
        name: "Slam",
        damage: [],
        text: "Melee Attack Roll: +5, reach 5 ft. Hit: 10 (2d6 + 3) Bludgeoning damage.",
      },
    ],
    ...changes,
  };
  return { creature, plainSaves: ["STR", "DEX"], xpFromCr: true, ...request };
}
