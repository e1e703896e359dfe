import type { SeenEvent, View } from "../../../connection";

export type DiceRolled = Extract<SeenEvent, { type: "DiceRolled" }>;
export type SaveResolved = Extract<SeenEvent, { type: "SaveResolved" }>;

/** What one roller has just rolled, or how a round of saves went. */
export interface TrayCard {
  id: number;
  rollerId?: string;
  rolls: DiceRolled[];
  saves: SaveResolved[];
  /** Its damage goes to those who must save against it. */
  isSettled: boolean;
  /** Its last roll is damage that nobody has taken yet. */
  holdsDamage: boolean;
}

const MOST_CARDS = 6;
let nextId = 0;

function cardOf(events: SeenEvent[]): TrayCard | undefined {
  const rolls = events.filter((event) => event.type === "DiceRolled");
  const saves = events.filter((event) => event.type === "SaveResolved");
  if (rolls.length + saves.length === 0) return undefined;
  const isSettled = saves.length > 0 || events.some(({ type }) => type === "SaveRequired");
  const holdsDamage = !isSettled && Boolean(rolls.at(-1)?.damage?.length);
  return { id: nextId++, rollerId: rolls[0]?.combatantId, rolls, saves, isSettled, holdsDamage };
}

/**
 * The tray after one command's events. A result gives way to the next, but a player's damage waits
 * until the DM deals or dismisses it. A foe's that was not dealt is a miss, once the DM moves on.
 */
export function cardsAfter(cards: TrayCard[], events: SeenEvent[], before: View): TrayCard[] {
  const isFoes = ({ rollerId = "" }: TrayCard): boolean =>
    before.combatants[rollerId]?.side !== "party";
  let kept = cards;
  if (events.some(({ type }) => type === "CombatEnded")) kept = [];
  if (events.some(({ type }) => type === "Undone")) kept = kept.filter((old) => old.holdsDamage);
  if (events.some(({ type }) => type === "TurnStarted")) {
    kept = kept.filter(
      (old) => old.holdsDamage && !(isFoes(old) && old.rollerId === before.activeId),
    );
  }

  const card = cardOf(events);
  if (!card) return kept;
  const [newest] = kept;
  if (card.holdsDamage && newest?.rollerId === card.rollerId && isLoneAttack(newest)) {
    card.rolls.unshift(...newest.rolls);
  }
  if (newest && continuesSaves(newest, card, events)) {
    card.rolls.unshift(...newest.rolls);
    card.saves.unshift(...newest.saves);
  }
  const isReplaced = (old: TrayCard): boolean =>
    !old.holdsDamage ||
    (isFoes(old) && isFoes(card) && (card.holdsDamage || old.rollerId === card.rollerId));
  return [card, ...kept.filter((old) => !isReplaced(old))].slice(0, MOST_CARDS);
}

/** Answers to one call for saves come one by one, and are read side by side. */
function continuesSaves(earlier: TrayCard, card: TrayCard, events: SeenEvent[]): boolean {
  const isNewCall = events.some(({ type }) => type === "SaveForced" || type === "SaveRequired");
  const hasSaved = ({ combatantId }: SaveResolved): boolean =>
    earlier.saves.some((save) => save.combatantId === combatantId);
  return earlier.isSettled && card.isSettled && !isNewCall && !card.saves.some(hasSaved);
}

function isLoneAttack(card: TrayCard | undefined): card is TrayCard {
  return card?.rolls.length === 1 && card.rolls[0]!.kind === "attack";
}
