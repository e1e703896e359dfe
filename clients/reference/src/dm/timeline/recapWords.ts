import type { DamageTally, RecapRow } from "../../../connection";

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** Hits whose amount this audience was never told are counted instead. */
export function tallyWords({ knownAmount, hitsOfUnknownAmount }: DamageTally): string {
  const known = knownAmount.toLocaleString("en");
  if (hitsOfUnknownAmount === 0) return known;
  const unknown = counted(hitsOfUnknownAmount, "hit");
  return knownAmount === 0 ? unknown : `${known} and ${unknown}`;
}

export function fateWords({ fellInRound, died }: RecapRow): string {
  if (fellInRound === undefined) return died ? "Died" : "";
  return `Round ${fellInRound}${died ? ", and died" : ""}`;
}
