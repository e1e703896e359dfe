export const CREATURE_TYPES = [
  ...["Aberration", "Beast", "Celestial", "Construct", "Dragon", "Elemental", "Fey", "Fiend"],
  ...["Giant", "Humanoid", "Monstrosity", "Ooze", "Plant", "Swarm", "Undead"],
];
