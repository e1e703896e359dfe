import type {
  ActionView,
  Command,
  DamagePart,
  DamageType,
  RollMode,
  SpellUse,
  View,
} from "../../../connection";
import { requireWholeNumber } from "../../controls/forms/wholeNumber";
import {
  castCommand,
  takesAmount,
  type Castable,
  type Casting,
} from "../../controls/spells/casting";
import { ridingFields, type Smite } from "../../controls/spells/smites";
import { alliesOf, opponentsOf } from "../sides";
import { actionsOf } from "./repertoire";

/** The protocol's word for a place of a routine that is left out. */
export const NO_ATTACK = "none";

/** A spell, and how it is to be cast. */
export interface Cast {
  spell: Castable;
  casting: Casting;
  use: SpellUse;
}

/** An action that the DM has chosen and not yet sent. */
export interface Aim {
  actorId: string;
  /** With more than one, it is a volley. */
  attackerIds: string[];
  action: ActionView;
  /** The action in progress whose left-over attacks these are. */
  leftOverOf?: string;
  /** Whose turn it was when it was chosen. */
  turnOf?: string;
  targetIds: string[];
  option?: string;
  /** The DM's choice for each place of the routine. Without it, the server chooses. */
  attacks?: string[];
  situations: string[];
  mode?: RollMode;
  d20s: string;
  damage: string[];
  /** Healing or its like, rolled at the table. */
  boon?: string;
  cast?: Cast;
  smites: Smite[];
}

export const isVolley = ({ attackerIds }: Aim): boolean => attackerIds.length > 1;

export function routineOf({ action, option }: Aim): string[][] {
  const ofOption = action.options.find(({ name }) => name === option)?.routine;
  return ofOption?.length ? ofOption : action.routine;
}

export function attacksOf(aim: Aim): string[] {
  return aim.attacks ?? routineOf(aim).map((choices) => choices[0] ?? NO_ATTACK);
}

/** Once it has this many targets, there is nothing more to choose. */
export function mostTargets(aim: Aim): number {
  if (isVolley(aim)) return aim.attackerIds.length;
  // A weapon makes its attacks one at a time, and its routine makes them together.
  if (aim.action.attacks) return 1;
  if (aim.action.aim !== "routine") return aim.action.mostTargets;
  return attacksOf(aim).filter((attack) => attack !== NO_ATTACK).length;
}

/** Whether a second press on a target sends it another attack, where otherwise it spares it. */
export function takesRepeats(aim: Aim): boolean {
  if (aim.cast) return aim.cast.use.aim === "projectiles";
  return isVolley(aim) || aim.action.aim === "routine" || aim.action.toHit !== undefined;
}

/** An area may be cast on empty ground. */
export function isReady({ action, cast, targetIds }: Aim): boolean {
  return targetIds.length > 0 || action.aim === "nobody" || cast?.use.aim === "area";
}

export function likelyTargets({ actorId, cast }: Aim, view: View): string[] {
  const side = view.combatants[actorId]?.side;
  if (!side) return [];
  return cast && !cast.use.isHarmful ? alliesOf(side, view) : opponentsOf(side, view);
}

export function withTarget(aim: Aim, id: string): Aim {
  const { targetIds } = aim;
  if (targetIds.includes(id) && !takesRepeats(aim)) {
    return { ...aim, targetIds: targetIds.filter((each) => each !== id) };
  }
  // One that is already full was refused, and the new target replaces its last.
  return { ...aim, targetIds: [...targetIds.slice(0, Math.max(mostTargets(aim) - 1, 0)), id] };
}

/** One for each box of typed damage. A routine of unlike attacks has one box, of no type. */
export function damageTypesOf(aim: Aim, view: View): (DamageType | undefined)[] {
  if (aim.action.aim !== "routine") return aim.action.damage.map(({ type }) => type);
  const [only, another] = new Set(attacksOf(aim).filter((attack) => attack !== NO_ATTACK));
  const attack = actionsOf(view, aim.actorId).find(({ name }) => name === only);
  return attack && !another ? attack.damage.map(({ type }) => type) : [undefined];
}

function typedDamage(aim: Aim, view: View): DamagePart[] | undefined {
  const boxes = damageTypesOf(aim, view).map((type, at) => ({ type, text: aim.damage[at] ?? "" }));
  if (boxes.every(({ text }) => text.trim() === "")) return undefined;
  return boxes.map(({ type, text }) => ({
    amount: requireWholeNumber(type ? `The ${type} damage` : "The damage", text),
    type,
  }));
}

/** Throws the words for what is wrongly typed. */
export function commandOf(aim: Aim, view: View): Command {
  const { attackerIds, targetIds, option, mode } = aim;
  const terms = { action: aim.action.name, targetIds, option, with: aim.situations, mode };
  if (isVolley(aim)) return { type: "Volley", combatantIds: attackerIds, ...terms };

  const faces = aim.d20s.split(/[\s,;]+/).filter(Boolean);
  const rolls = faces.map((face) => requireWholeNumber("Each d20", face));
  if (aim.leftOverOf) return { type: "AimAgain", actionId: aim.leftOverOf, targetIds, rolls };
  const combatantId = attackerIds[0] ?? aim.actorId;
  const damage = typedDamage(aim, view);
  const { cast, boon = "" } = aim;
  if (cast) {
    const isTyped = takesAmount(cast.use) || (cast.use.boon && boon.trim());
    const amount = isTyped ? requireWholeNumber("The amount", boon) : undefined;
    const casting = castCommand(combatantId, cast.spell, cast.casting, targetIds);
    return { ...casting, mode, rolls: cast.use.toHit === undefined ? [] : rolls, damage, amount };
  }
  return {
    type: "UseAction",
    combatantId,
    ...terms,
    ...ridingFields(aim.situations, aim.smites),
    attacks: aim.attacks,
    rolls,
    damage,
  };
}

export function aimOf(view: View, actorId: string, action: ActionView): Aim {
  const remembered = view.combatants[actorId]?.turnUse?.situations ?? [];
  return {
    actorId,
    attackerIds: [actorId],
    action,
    turnOf: view.activeId,
    targetIds: [],
    situations: action.situations.filter((name) => remembered.includes(name)),
    smites: [],
    d20s: "",
    damage: [],
  };
}

/** Nothing, unless that action has attacks that wait for a new target. */
export function leftOverAim(view: View, actionId: string): Aim | undefined {
  const progress = view.actionsInProgress[actionId];
  if (progress?.stage !== "aiming") return undefined;
  const left = progress.parts.filter(({ targetId, isApplied }) => !targetId && !isApplied);
  const rest: ActionView = {
    name: progress.name,
    kind: "action",
    aim: "routine",
    mostTargets: left.length,
    routine: left.map(({ feature }) => [feature]),
    damage: [],
    options: [],
    situations: [],
    smites: [],
    isStandard: false,
  };
  return { ...aimOf(view, left[0]?.actorId ?? progress.actorId, rest), leftOverOf: actionId };
}
