import type { ReactNode } from "react";

import type { Fight } from "../../../connection";
import { counted } from "./recapWords";

const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface FightListProps {
  fights: Fight[];
  commits: number;
  /** No fight stands for the whole log. */
  chosen?: Fight;
  onChoose: (fight?: Fight) => void;
}

function detailsOf({ at, isRunning, rounds, resumedFrom }: Fight): string {
  const details = [dayAndTime.format(at), isRunning ? "running" : counted(rounds, "round")];
  return [...details, ...(resumedFrom === undefined ? [] : ["returned to"])].join(" · ");
}

/** The whole log, and then its fights, newest first. */
export function FightList({ fights, commits, chosen, onChoose }: FightListProps): ReactNode {
  return (
    <div className="flex shrink-0 gap-1 overflow-auto lg:w-60 lg:flex-col">
      <div className="shrink-0 lg:border-b lg:pb-1">
        <Entry
          name="The whole log"
          details={counted(commits, "step")}
          isChosen={!chosen}
          onChoose={() => onChoose()}
        />
      </div>
      {fights.length === 0 && <p className="px-3 py-2 text-sm text-muted">No fights yet.</p>}
      <ol aria-label="Fights" className="flex shrink-0 gap-1 lg:flex-col">
        {[...fights].reverse().map((fight) => (
          <li key={fight.first} className="shrink-0 max-lg:w-66">
            <Entry
              name={fight.name}
              details={detailsOf(fight)}
              isChosen={fight === chosen}
              onChoose={() => onChoose(fight)}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}

interface EntryProps {
  name: string;
  details: string;
  isChosen: boolean;
  onChoose: () => void;
}

function Entry({ name, details, isChosen, onChoose }: EntryProps): ReactNode {
  return (
    <button
      type="button"
      aria-current={isChosen}
      className="w-full rounded-lg px-3 py-2 text-left text-sm -outline-offset-2! hover:bg-raised
        aria-[current=true]:bg-accent-soft aria-[current=true]:inset-ring
        aria-[current=true]:inset-ring-accent/60"
      onClick={onChoose}
    >
      <span className="line-clamp-2 font-medium wrap-anywhere">{name}</span>
      <span className="block text-xs leading-5 text-muted">{details}</span>
    </button>
  );
}
