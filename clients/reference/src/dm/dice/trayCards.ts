import type { RollKind, SeenEvent, View } from "../../../connection";

export type DiceRolled = Extract<SeenEvent, { type: "DiceRolled" }>;
export type SaveResolved = Extract<SeenEvent, { type: "SaveResolved" }>;
export type ActionNoted = Extract<SeenEvent, { type: "ActionNoted" }>;

const CONSEQUENCES = ["DamageApplied", "HealingApplied", "ConditionAdded", "EffectAdded"] as const;
export type Consequence = Extract<SeenEvent, { type: (typeof CONSEQUENCES)[number] }>;

/** What one roller has just rolled, or how a round of saves went. */
export interface TrayCard {
  id: number;
  rollerId?: string;
  rolls: DiceRolled[];
  saves: SaveResolved[];
  consequences: Consequence[];
  notes: ActionNoted[];
  /** The table deals its damage. */
  isSettled: boolean;
  /** Its last roll is damage that nobody has taken yet. */
  holdsDamage: boolean;
}

const MOST_CARDS = 6;
let nextId = 0;

function hasAny(events: SeenEvent[], ...types: SeenEvent["type"][]): boolean {
  return events.some(({ type }) => types.includes(type));
}

function isConsequence(event: SeenEvent): event is Consequence {
  return CONSEQUENCES.some((type) => type === event.type);
}

function cardOf(events: SeenEvent[]): TrayCard | undefined {
  const all = events.filter((event) => event.type === "DiceRolled");
  const saves = events.filter((event) => event.type === "SaveResolved");
  const notes = events.filter((event) => event.type === "ActionNoted");
  const has = (kind: RollKind): boolean => all.some((roll) => roll.kind === kind);
  const isAction =
    hasAny(events, "ActionUsed", "AttackResolved", "ActionChanged") ||
    (has("attack") && has("damage"));
  // An action's own card shows its attacks and their damage.
  const isOnItsCard = ({ kind }: DiceRolled): boolean =>
    isAction && has("attack") && (kind === "attack" || kind === "damage");
  const rolls = all.filter((roll) => !isOnItsCard(roll));
  // What the DM has just typed in needs no card.
  const isAutomatic = isAction || all.length + saves.length > 0 || hasAny(events, "TurnStarted");
  const consequences = isAutomatic ? events.filter(isConsequence) : [];
  if (rolls.length + saves.length + notes.length + consequences.length === 0) return undefined;

  const isSettled =
    isAction || saves.length + consequences.length > 0 || hasAny(events, "SaveRequired");
  const holdsDamage = !isSettled && Boolean(rolls.at(-1)?.damage?.length);
  const rollerId = rolls[0]?.combatantId;
  return { id: nextId++, rollerId, rolls, saves, consequences, notes, isSettled, holdsDamage };
}

/**
 * The tray after one command's events. A result gives way to the next, but a player's damage waits
 * until the DM deals or dismisses it. A foe's that was not dealt is a miss, once the DM moves on.
 */
export function cardsAfter(cards: TrayCard[], events: SeenEvent[], before: View): TrayCard[] {
  const isFoes = ({ rollerId = "" }: TrayCard): boolean => {
    const roller = before.combatants[rollerId];
    return roller?.side !== "party" && !roller?.seatId;
  };
  let kept = cards;
  if (hasAny(events, "CombatEnded", "GameReturned")) kept = [];
  if (hasAny(events, "Undone", "ActionUsed")) kept = kept.filter((old) => old.holdsDamage);
  if (hasAny(events, "TurnStarted")) {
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
    card.consequences.unshift(...newest.consequences);
  }
  // A note is for the DM to act on, so a mere roll doesn't sweep it away.
  card.notes.unshift(...kept.flatMap((old) => old.notes));
  const isReplaced = (old: TrayCard): boolean =>
    !old.holdsDamage ||
    (isFoes(old) && isFoes(card) && (card.holdsDamage || old.rollerId === card.rollerId));
  return [card, ...kept.filter((old) => !isReplaced(old))].slice(0, MOST_CARDS);
}

/** Answers to one call for saves come one by one, and are read side by side. */
function continuesSaves(earlier: TrayCard, card: TrayCard, events: SeenEvent[]): boolean {
  const isNewCall = hasAny(events, "SaveForced", "SaveRequired");
  const hasSaved = ({ combatantId }: SaveResolved): boolean =>
    earlier.saves.some((save) => save.combatantId === combatantId);
  return earlier.isSettled && card.saves.length > 0 && !isNewCall && !card.saves.some(hasSaved);
}

function isLoneAttack(card: TrayCard | undefined): card is TrayCard {
  return card?.rolls.length === 1 && card.rolls[0]!.kind === "attack";
}
