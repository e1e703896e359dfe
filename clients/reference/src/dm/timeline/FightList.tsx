import type { ReactNode } from "react";

import type { Fight } from "../../../connection";
import { counted } from "./recapWords";

const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface FightListProps {
  fights: Fight[];
  chosen: Fight;
  onChoose: (fight: Fight) => void;
}

/** Newest first. */
export function FightList({ fights, chosen, onChoose }: FightListProps): ReactNode {
  return (
    <ol aria-label="Fights" className="flex shrink-0 gap-1 overflow-auto md:w-60 md:flex-col">
      {[...fights].reverse().map((fight) => (
        <li key={fight.first} className="shrink-0 max-md:w-66">
          <button
            type="button"
            aria-current={fight === chosen}
            className="w-full rounded-lg px-3 py-2 text-left text-sm -outline-offset-2!
              hover:bg-raised aria-[current=true]:bg-accent-soft aria-[current=true]:inset-ring
              aria-[current=true]:inset-ring-accent/60"
            onClick={() => onChoose(fight)}
          >
            <span className="line-clamp-2 font-medium wrap-anywhere">{fight.name}</span>
            <span className="block text-xs leading-5 text-muted">
              {dayAndTime.format(fight.at)} ·{" "}
              {fight.isRunning ? "running" : counted(fight.rounds, "round")}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
