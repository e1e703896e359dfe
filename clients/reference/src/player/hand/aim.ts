import type { ActionView, CombatantView, RollMode } from "../../../connection";
import type { DieToType } from "./RealDice";

/** A place of a routine that is left out. */
export const NO_ATTACK = "none";

/** What the player has chosen besides the targets. */
export interface Choices {
  option?: string;
  situations: string[];
  /** Absent for the mode that the server works out. */
  mode?: RollMode;
  /** By place of the routine, where it isn't the first that is ready. */
  attacks: Record<number, string>;
}

export function routineOf(action: ActionView, { option }: Choices): string[][] {
  const own = action.options.find(({ name }) => name === option)?.routine;
  return own?.length ? own : action.routine;
}

/** The attack at each place of the routine, as it is both shown and sent. */
export function attacksOf(action: ActionView, choices: Choices, actor: CombatantView): string[] {
  const isReady = (name: string): boolean =>
    actor.counters?.find((counter) => counter.name === name)?.left !== 0;
  return routineOf(action, choices).map(
    (place, index) => choices.attacks[index] ?? place.find(isReady) ?? NO_ATTACK,
  );
}

type Attack = Pick<ActionView, "name" | "toHit">;

function rollsToHit(name: string, repertoire: Attack[]): boolean {
  return repertoire.find((each) => each.name === name)?.toHit !== undefined;
}

export function d20sFor(attacks: string[], repertoire: Attack[]): DieToType[] {
  return attacks
    .filter((name) => rollsToHit(name, repertoire))
    .map((name, index, all) => ({
      kind: "d20",
      label: all.length > 1 ? `${name}, ${index + 1} of ${all.length}` : name,
    }));
}

/** What is typed stands for all of a hit, so its label names the features that add to it. */
export function damageDiceFor({ name, damage }: ActionView, features: string[]): DieToType[] {
  const label = [name, ...features].join(" with ");
  return damage.map(({ type }) => ({ kind: "damage", label, type }));
}
