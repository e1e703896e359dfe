// Where a release's recorded answer was wrong by the rules, the right one is required instead.
// Version 0.1 knew no class features, and no traits of a species.

const COUNTERS: Record<string, object[]> = {
  Bard: [{ name: "Bardic Inspiration", max: 3, left: 3 }],
  Wizard: [{ name: "Arcane Recovery", max: 2, left: 2 }],
};

/** The recorded bards are of level 3 or 4, and proficient in Persuasion alone. */
function addJackOfAllTrades(sheet: any): void {
  for (const skill of Object.keys(sheet.skills)) if (skill !== "persuasion") sheet.skills[skill]++;
  sheet.initiative++;
  sheet.passivePerception++;
}

function addCounters({ characters, combatants }: any): void {
  for (const [id, character] of Object.entries<any>(characters)) {
    const secrets = combatants?.[id]?.secrets;
    const counters = COUNTERS[character?.sheet?.className];
    if (secrets?.counters && counters) secrets.counters = counters;
  }
}

/** It reaches a new bard's initiative, and the one roll that the bard's player makes. */
function raiseInitiative({ who, sends, updates }: any): void {
  const isNewBard = sends.type === "CreateCharacter" && sends.character.class === "bard";
  const isItsRoll = sends.type === "RollInitiative" && who === "player";
  for (const { events, patch } of Object.values<any>(isNewBard || isItsRoll ? updates : {})) {
    for (const each of Object.values<any>(patch.combatants)) {
      if (each.initiativeModifier) each.initiativeModifier++;
      if (each.initiative) each.initiative++;
    }
    for (const event of events) if (event.type === "InitiativeSet") event.value++;
  }
}

/** A reviver for `JSON.parse`. Later formats were recorded with these figures right. */
export function correctedFormat1(_key: string, value: any): any {
  if (value?.className === "Bard" && value.skills) addJackOfAllTrades(value);
  if (value?.speciesName === "Half-Orc") value.skills.intimidation += value.proficiencyBonus;
  if (value?.characters) addCounters(value);
  if (value?.sends && value.updates) raiseInitiative(value);
  return value;
}
