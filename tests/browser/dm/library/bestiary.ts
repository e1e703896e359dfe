/** A file as Playwright hands it to a file chooser. */
export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function fileOf(name: string, content: string | Buffer): Upload {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** In the 5etools format, as all of these are. */
export function bestiaryOf(name: string, ...monsters: object[]): Upload {
  return fileOf(name, JSON.stringify({ monster: monsters }));
}

export const REED_LURKER = {
  name: "Reed Lurker",
  source: "Fenbook",
  size: ["S"],
  type: "plant",
  ac: [13],
  hp: { average: 22, formula: "4d6 + 8" },
  speed: { walk: 20, swim: 30 },
  ...{ str: 12, dex: 14, con: 14, int: 6, wis: 11, cha: 5 },
  passive: 10,
  cr: "1",
  action: [
    {
      name: "Lash",
      entries: [
        "{@atk mw} {@hit 4} to hit, reach 10 ft., one target. " +
          "{@h}7 ({@damage 2d4 + 2}) slashing damage.",
      ],
    },
  ],
};

export const PEAT_WYRM = {
  ...REED_LURKER,
  name: "Peat Wyrm",
  type: "dragon",
  ac: [{ ac: 17, from: ["caked mud"] }],
  hp: { average: 95, formula: "10d10 + 40" },
  cr: "8",
  resist: ["fire"],
  action: [
    ...REED_LURKER.action,
    {
      name: "Marsh Gas {@recharge 5}",
      entries: [
        "Each creature in a 30-foot cone must make a {@dc 14} Constitution saving throw, taking " +
          "21 ({@damage 6d6}) poison damage on a failed save, or half as much on a successful one.",
      ],
    },
  ],
  legendary: [{ name: "Wallow", entries: ["The wyrm sinks out of sight."] }],
};

export const LANTERN_SPIRIT = {
  ...REED_LURKER,
  name: "Lantern Spirit",
  ac: [{ special: "11 + the spell's level" }],
  hp: { special: "half its summoner's" },
};

export const ORPHAN = {
  name: "Elder Heron",
  source: "Fenbook",
  _copy: { name: "Heron", source: "Birdbook" },
};

export const PASTED_TOAD = `Kiln Toad
Medium elemental, unaligned
Armor Class 14 (baked hide)
Hit Points 30 (4d8 + 12)
Speed 20 ft.
STR DEX CON INT WIS CHA
15 (+2) 8 (-1) 16 (+3) 3 (-4) 10 (+0) 4 (-3)
Senses passive Perception 10
Challenge 1 (200 XP)
Actions
Tongue. Melee Weapon Attack: +4 to hit, reach 15 ft., one target. Hit: 6 (1d8 + 2) fire damage.
`;
