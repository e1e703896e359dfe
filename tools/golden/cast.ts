// The creatures and characters at the recorded tables.
import type {
  Character,
  Creature,
  Feature,
  FoeGroup,
  ImportReport,
} from "../../clients/reference/connection";
import type { RecordedTable } from "./RecordedTable";

const NO_DEFENSES = { resistances: [], immunities: [], vulnerabilities: [] };

const NEWT: Creature = {
  ...{ id: "new", name: "Bog Newt", source: "Fen notes", cr: "1/4", xp: 50, ac: 12, hp: 9 },
  ...{ size: "Small", type: "Beast", alignment: "Unaligned", hitDice: "2d6+2", hovers: false },
  abilities: { STR: 8, DEX: 14, CON: 12, INT: 2, WIS: 10, CHA: 4 },
  saves: { STR: -1, DEX: 2, CON: 1, INT: -4, WIS: 0, CHA: -3 },
  ...{ skills: {}, speedFeet: { walk: 20 }, sensesFeet: {}, passivePerception: 10 },
  ...{ defenses: NO_DEFENSES, conditionImmunities: [], features: [] },
};

/** Has every field of a stat block. */
const WYRM: Creature = {
  ...NEWT,
  ...{ name: "Mire Wyrm", size: "Huge", type: "Dragon", cr: "9", xp: 5000, hovers: true },
  ...{ ac: 17, acText: "17 (scales)", hp: 150, hpText: "150 in water", hitDice: "20d12+20" },
  ...{ initiative: 6, initiativeProficiency: 1, languages: "Draconic", note: "Fears herons" },
  ...{ skills: { stealth: 6 }, speedFeet: { walk: 30, fly: 40 }, sensesFeet: { darkvision: 60 } },
  defenses: { resistances: ["cold"], immunities: ["acid"], vulnerabilities: ["thunder"] },
  conditionalDefense: {
    defenses: { ...NO_DEFENSES, resistances: ["slashing"] },
    when: "the blade isn't silver",
  },
  conditionImmunities: ["charmed"],
  legendaryActions: { uses: 3, inLair: 4 },
  legendaryResistance: { uses: 2, inLair: 3 },
  features: [
    {
      ...{ kind: "action", name: "Barb", damage: [{ average: 7, dice: "2d6", type: "piercing" }] },
      attack: {
        kind: "melee_or_ranged",
        toHit: 7,
        reachFeet: 10,
        rangeFeet: 20,
        longRangeFeet: 60,
      },
    },
    {
      ...{ kind: "action", name: "Silt Breath", rechargeOn: 5, area: { shape: "cone", feet: 30 } },
      save: { ability: "DEX", dc: 15, halfOnSuccess: true },
      damage: [{ average: 14, dice: "4d6", type: "acid" }],
    },
    { kind: "bonus_action", name: "Sink", damage: [], usesPerDay: 2, text: "Slips under." },
    { kind: "reaction", name: "Coil", damage: [], usesPerRest: 1 },
    { kind: "legendary_action", name: "Thrash", damage: [], cost: 2 },
  ],
};

/** Its features resolve themselves, with no die that can't be typed. */
const HAG: Creature = {
  ...{ ...NEWT, name: "Reed Hag", size: "Medium", type: "Fey", cr: "3", xp: 700 },
  ...{ ac: 14, hp: 80, hitDice: "16d8+8" },
  features: [
    {
      ...{ kind: "action", name: "Multiattack", damage: [] },
      automation: { routine: [{ choices: ["Claw", "Sickle"], count: 2 }] },
    },
    ...["Claw", "Sickle"].map((name): Feature => ({
      ...{ kind: "action", name, attack: { kind: "melee", toHit: 5, reachFeet: 5 } },
      ...{ damage: [{ average: 4, dice: "1d8", type: "slashing" }], automation: {} },
    })),
    {
      ...{ kind: "action", name: "Cackle", damage: [] },
      automation: {
        options: [
          { name: "Shrill", riders: [{ effect: { condition: "deafened", rounds: 2 } }] },
          { name: "Low", riders: [{ effect: { condition: "frightened", rounds: 2 } }] },
        ],
      },
    },
    {
      ...{ kind: "action", name: "Witchcraft", damage: [] },
      automation: { casts: { ability: "WIS", dc: 13, spells: [{ name: "Leech", usesPerDay: 2 }] } },
    },
    { kind: "reaction", name: "Parry", damage: [], automation: { parry: { acBonus: 3 } } },
  ],
};

export const ILSE: Character = {
  ...{ ruleset: "5e", name: "Ilse", species: "half-elf", class: "bard", level: 3, xp: 900 },
  abilities: { STR: 8, DEX: 14, CON: 13, INT: 10, WIS: 12, CHA: 15 },
  ...{ speciesChoices: ["CON", "WIS"], skills: ["persuasion"], weapons: ["rapier"] },
  ...{ armorBonus: 1, speedOverride: 35, specialAbilities: ["Bardic Inspiration (d6)"] },
  otherFields: '{"portrait":{"scale":1.5},"edition":"5e"}',
};

export const ODO: Character = {
  ...{ ruleset: "basic-fantasy", name: "Odo", species: "human", class: "cleric", level: 2 },
  abilities: { STR: 13, DEX: 10, CON: 13, INT: 9, WIS: 16, CHA: 11 },
  ...{ xp: 1500, rolledHp: 9, modifierOverrides: { STR: 2 }, weapons: ["dagger"] },
  ...{ armorBonus: 2, speedOverride: 30 },
};

export const MIRA: Character = {
  ...{ ruleset: "5e", name: "Mira", species: "human", class: "wizard", level: 9, xp: 48000 },
  abilities: { STR: 8, DEX: 13, CON: 13, INT: 17, WIS: 11, CHA: 9 },
  ...{ weapons: ["dagger"], armorBonus: 0 },
};

/** Imported, since those creatures get the same id at every table. */
export async function fillLibrary(
  table: RecordedTable,
): Promise<Record<"newt" | "wyrm" | "hag", string>> {
  const file = { format: "roundkeeper-library", version: 1, creatures: [NEWT, WYRM, HAG] };
  const { creatures } = await table.route<ImportReport>("/imports", "dm", file);
  const idOf = ({ name }: Creature): string => creatures.find((row) => row.name === name)!.id!;
  return { newt: idOf(NEWT), wyrm: idOf(WYRM), hag: idOf(HAG) };
}

export async function makeCreatureInEditor(table: RecordedTable): Promise<void> {
  await table.route("/creatures", "dm", { creature: { ...NEWT, name: "Pond Newt" } });
}

export const ambush = (newt: string): FoeGroup[] => [
  { creatureId: newt, count: 2, rollHp: false, sharesInitiative: true, inLair: false },
  { name: "Poacher", count: 1, maxHp: 11, ac: 12, hidden: true, revealsOnTurn: true },
];
