import { useRef } from "react";

import type { CommandResult, SeenEvent } from "../../../../connection";
import { useTableEvents } from "../../table/useTable";

const ROLLS_KEPT = 16;

export type DiceRolled = Extract<SeenEvent, { type: "DiceRolled" }>;

/** Why a roll is what it is, where something besides its dice and modifier had a say. */
export function explanationOf({ influences, explanation }: DiceRolled): string | undefined {
  return influences.length > 0 ? explanation : undefined;
}

/** An ack has no explanation, but the roll's event comes just before it and has the same dice. */
export function useExplanations(): (result: CommandResult) => string | undefined {
  const heard = useRef<DiceRolled[]>([]);
  useTableEvents((event) => {
    if (event.type === "DiceRolled") heard.current = [event, ...heard.current].slice(0, ROLLS_KEPT);
  });
  return ({ total, rolls }) => {
    const dice = JSON.stringify(rolls);
    const roll = heard.current.find(
      (each) => each.total === total && JSON.stringify(each.rolls) === dice,
    );
    return roll && explanationOf(roll);
  };
}
