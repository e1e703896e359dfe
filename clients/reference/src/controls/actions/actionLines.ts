import type {
  Condition,
  DamageType,
  DeathSaves,
  PartOutcome,
  SeenEvent,
  View,
} from "../../../connection";
import type { DiceRolled } from "../character/rolls/useExplanations";

const LINES_KEPT = 12;

/** All that one action did to one combatant. */
export interface Mark {
  targetId: string;
  outcomes: PartOutcome[];
  /** Absent where this viewer isn't told the amount. */
  damage?: number;
  isHurt?: boolean;
  damageType?: DamageType;
  /** Whether this action left it at 0 hit points. */
  isDown?: boolean;
  isHealed?: boolean;
  /** Absent where this viewer isn't told the amount. */
  healing?: number;
  conditions: Condition[];
  change?: "summoned" | "new_shape" | "own_shape";
  /** The second screen alone follows these two. */
  saveRoll?: DiceRolled;
  deathSaves?: DeathSaves;
}

/** One action as this viewer has heard it so far. A save of a later turn has no actor. */
export interface ActionLine {
  key: number;
  actorIds: string[];
  action?: string;
  rolls: DiceRolled[];
  marks: Mark[];
  isRefused?: boolean;
  isSpell?: boolean;
  /** Only the DM and the caster's player are told it. */
  spellLevel?: number;
  isCountered?: boolean;
  isDeathSave?: boolean;
}

export interface Story {
  /** Newest first. */
  lines: ActionLine[];
  count: number;
  /** The key of the first line of this turn. */
  firstOfTurn: number;
  /** Whether the update being heard is about the newest line. */
  isOpen: boolean;
  /** The action that this update has moved on, after it had waited. */
  resumed?: { actorId: string; name?: string };
}

export const NO_STORY: Story = { lines: [], count: 0, firstOfTurn: 0, isOpen: false };

/** Events name no action, so one belongs to the action that the same update is about. */
export function afterUpdate(story: Story, before: View, now: View): Story {
  const [, resumed] =
    Object.entries(before.actionsInProgress).find(
      ([id, was]) => was.stage !== "aiming" && now.actionsInProgress[id] !== was,
    ) ?? [];
  return { ...story, isOpen: false, resumed };
}

export function begin(story: Story, actorId?: string, action?: string): Story {
  const line = { key: story.count, actorIds: actorId ? [actorId] : [], action };
  const lines = [{ ...line, rolls: [], marks: [] }, ...story.lines].slice(0, LINES_KEPT);
  return { ...story, lines, count: story.count + 1, isOpen: true };
}

export function change(story: Story, changes: (line: ActionLine) => Partial<ActionLine>): Story {
  const [line, ...older] = story.lines;
  if (!line || !story.isOpen) return story;
  return { ...story, lines: [{ ...line, ...changes(line) }, ...older] };
}

function toFront(story: Story, line: ActionLine): Story {
  return { ...story, lines: [line, ...story.lines.filter((each) => each !== line)], isOpen: true };
}

/** Goes on with the actor's last line if nothing has come of it yet. */
function reopen(story: Story, actorId: string, action?: string): Story {
  const line = story.lines.find(({ actorIds }) => actorIds[0] === actorId);
  if (!line || line.marks.length > 0 || line.isRefused || line.isCountered)
    return begin(story, actorId, action);
  return toFront(story, line);
}

/** The action of this turn that asked for it, or else a line of its own. */
function lineOfLateSave(story: Story, targetId: string, label?: string): Story {
  const hasSaved = (each: Mark): boolean =>
    each.targetId === targetId && each.outcomes.some((one) => one === "saved" || one === "failed");
  const line = story.lines.find(
    ({ key, action }) => key >= story.firstOfTurn && action && action === label,
  );
  return line && !line.marks.some(hasSaved) ? toFront(story, line) : begin(story, undefined, label);
}

export function resume(story: Story): Story {
  const { isOpen, resumed } = story;
  return !isOpen && resumed ? reopen(story, resumed.actorId, resumed.name) : story;
}

export function mark(story: Story, targetId: string, changes: (old: Mark) => Partial<Mark>): Story {
  return change(story, ({ marks }) => {
    const old = marks.find((each) => each.targetId === targetId);
    const base = old ?? { targetId, outcomes: [], conditions: [] };
    const next = { ...base, ...changes(base) };
    return { marks: old ? marks.map((each) => (each === old ? next : each)) : [...marks, next] };
  });
}

const addOutcome = (story: Story, targetId: string, outcome: PartOutcome): Story =>
  mark(story, targetId, ({ outcomes }) => ({ outcomes: [...outcomes, outcome] }));

function withAttacker(story: Story, actorId: string, action?: string): Story {
  const line = story.isOpen ? story.lines[0] : undefined;
  if (line?.actorIds.includes(actorId)) return story;
  const isVolley = line && line.marks.length > 0 && line.action === action;
  if (isVolley) return change(story, ({ actorIds }) => ({ actorIds: [...actorIds, actorId] }));
  return reopen(story, actorId, action);
}

/** A spell that is cast in the same update as a hit rides on it. */
function hasJustHit({ lines: [line], isOpen }: Story, actorId: string): boolean {
  return (
    isOpen &&
    line?.actorIds[0] === actorId &&
    line.marks.some(({ outcomes }) => outcomes.includes("hit") || outcomes.includes("critical"))
  );
}

/** The casting is an older line by now, or was made before this page opened. */
function counter(story: Story, casterId: string, spell?: string): Story {
  const isItsLine = ({ actorIds }: ActionLine): boolean => actorIds[0] === casterId;
  const last = story.lines.find(isItsLine);
  const told = last?.isSpell && last.action === spell ? story : begin(story, casterId, spell);
  const line = told.lines.find(isItsLine);
  const lines = told.lines.map((each) =>
    each === line ? { ...each, isSpell: true, isCountered: true } : each,
  );
  return { ...told, lines, resumed: undefined };
}

/** A shape may also end by itself, with no action to tell it under. */
function reshape(story: Story, id: string, isItsOwn: boolean): Story {
  const told = resume(story);
  const change = isItsOwn ? "own_shape" : "new_shape";
  return mark(told.isOpen ? told : begin(told), id, () => ({ change }));
}

export function afterEvent(story: Story, event: SeenEvent, view: View): Story {
  switch (event.type) {
    case "ActionUsed": {
      const { combatantId, action, isSpell, spellLevel } = event;
      if (isSpell && hasJustHit(story, combatantId))
        return change(story, (hit) => ({ action: hit.action && `${hit.action} with ${action}` }));
      return change(begin(story, combatantId, action), () => ({ isSpell, spellLevel }));
    }
    case "SpellCountered":
      return counter(story, event.combatantId, event.spell);
    case "CombatantAdded":
      if (!view.combatants[event.combatantId]?.summonerId) return story;
      return mark(resume(story), event.combatantId, () => ({ change: "summoned" }));
    case "ShapeSet":
      return reshape(story, event.combatantId, event.isItsOwn);
    case "HealingApplied":
      return mark(resume(story), event.combatantId, ({ healing = 0 }) => ({
        isHealed: true,
        healing: event.amount === undefined ? undefined : healing + event.amount,
      }));
    case "SaveForced":
      return begin(story, undefined, event.label);
    case "DiceRolled":
      return change(story, ({ actorIds, rolls }) =>
        actorIds.includes(event.combatantId ?? "") ? { rolls: [...rolls, event] } : {},
      );
    case "AttackResolved": {
      const { combatantId, action, targetId, outcome } = event;
      return addOutcome(withAttacker(story, combatantId, action), targetId, outcome);
    }
    case "SaveResolved": {
      const told = resume(story);
      const { combatantId, success, label } = event;
      const line = told.isOpen ? told : lineOfLateSave(told, combatantId, label);
      return addOutcome(line, combatantId, success ? "saved" : "failed");
    }
    case "DamageApplied":
      return mark(resume(story), event.combatantId, ({ damage = 0, damageType }) => ({
        isHurt: true,
        isDown: view.combatants[event.combatantId]?.hpStatus === "unconscious",
        damageType: event.damageType ?? damageType,
        damage: event.amount === undefined ? undefined : damage + event.amount,
      }));
    case "ConditionAdded":
      return mark(resume(story), event.combatantId, ({ conditions }) => ({
        conditions: [...new Set([...conditions, event.condition])],
      }));
    case "EffectAdded":
    case "SaveRequired":
      return mark(resume(story), event.combatantId, () => ({}));
    case "ActionChanged":
      if (view.actionsInProgress[event.actionId] || !story.resumed) return story;
      return change(resume(story), () => ({ isRefused: true }));
    case "TurnStarted":
      return { ...story, firstOfTurn: story.count, isOpen: false, resumed: undefined };
    // What it did under its old name could tell what it is.
    case "CombatantRenamed": {
      const lines = story.lines.filter(({ actorIds }) => !actorIds.includes(event.combatantId));
      return { ...NO_STORY, count: story.count, lines };
    }
    // What it was shown to take is no longer so.
    case "Amended": {
      const isAbout = ({ marks }: ActionLine): boolean =>
        marks.some(({ targetId }) => targetId === event.combatantId);
      return {
        ...NO_STORY,
        count: story.count,
        lines: story.lines.filter((line) => !isAbout(line)),
      };
    }
    case "Undone":
    case "GameReturned":
    case "CombatEnded":
      return { ...NO_STORY, count: story.count };
    default:
      return story;
  }
}
