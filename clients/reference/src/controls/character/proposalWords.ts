import type { Character } from "../../../connection";

/** "level 4 to 5 and 2,700 to 6,500 XP". */
export function proposalWords(now: Character, proposed: Character): string {
  const [xp, newXp] = [now.xp ?? 0, proposed.xp ?? now.xp ?? 0].map((each) =>
    each.toLocaleString("en"),
  );
  const changes = [
    proposed.level !== now.level && `level ${now.level} to ${proposed.level}`,
    newXp !== xp && `${xp} to ${newXp} XP`,
  ];
  return changes.filter(Boolean).join(" and ") || "a changed sheet";
}
