import type { Rehearsal, RoundTally, RunStory, StoryLine, Unmodelled } from "../../../connection";
import { counted } from "../../controls/forms/counted";

const names = new Intl.ListFormat("en");

/** Only "never" reads 0% and only "always" 100%, so the ends of the scale get a decimal. */
export function percentWords(count: number, runs: number): string {
  const percent = (100 * count) / runs;
  if (count === 0 || count === runs) return `${percent}%`;
  if (percent < 0.1) return "<0.1%";
  if (percent > 99.9) return ">99.9%";
  return `${percent < 1 || percent > 99 ? Number(percent.toFixed(1)) : Math.round(percent)}%`;
}

/** A total over all runs, for one run. What was ever spent doesn't read as 0. */
export function averageWords(total: number, runs: number): string {
  const average = total / runs;
  if (total > 0 && average < 0.1) return "<0.1";
  return average.toLocaleString("en", { maximumFractionDigits: average < 10 ? 1 : 0 });
}

export function runsWords({ runs, isCutShort }: Rehearsal): string {
  return `${counted(runs, "run")}${isCutShort ? " before time ran out" : ""}`;
}

/** Such as "Round 3: 41% won, 2% lost". */
export function tallyWords({ round, wins, losses }: RoundTally, runs: number): string {
  return `Round ${round}: ${percentWords(wins, runs)} won, ${percentWords(losses, runs)} lost`;
}

/** Such as "Won in round 4. Mira fell. Brann died." */
export function endingWords({ end, rounds, fallen, dead }: RunStory): string {
  const survivors = fallen.filter((name) => !dead.includes(name));
  const endings = {
    party_wins: `Won in round ${rounds}.`,
    party_loses: `Lost in round ${rounds}.`,
    undecided: `Undecided after ${counted(rounds, "round")}.`,
  };
  return [
    endings[end],
    survivors.length > 0 && `${names.format(survivors)} fell.`,
    dead.length > 0 && `${names.format(dead)} died.`,
    fallen.length + dead.length === 0 && "Nobody fell.",
  ]
    .filter(Boolean)
    .join(" ");
}

export interface StoryTurn {
  /** Absent for what happens before a round's first turn. */
  heading?: string;
  lines: string[];
}

export interface StoryRound {
  round: number;
  turns: StoryTurn[];
}

export function inRoundsAndTurns(lines: StoryLine[]): StoryRound[] {
  const rounds: StoryRound[] = [];
  for (const { round, text, startsTurn } of lines) {
    if (rounds.at(-1)?.round !== round) rounds.push({ round, turns: [] });
    const { turns } = rounds.at(-1)!;
    if (startsTurn) turns.push({ heading: text, lines: [] });
    else if (turns.length === 0) turns.push({ lines: [text] });
    else turns.at(-1)!.lines.push(text);
  }
  return rounds;
}

/** Each creature's features, in the order that they came. */
export function byCreature(unmodelled: Unmodelled[]): [name: string, features: string[]][] {
  const features = new Map<string, string[]>();
  for (const { name, feature, isPartlyPlayed } of unmodelled) {
    if (!features.has(name)) features.set(name, []);
    features.get(name)!.push(isPartlyPlayed ? `${feature} (partly played)` : feature);
  }
  return [...features];
}
