import { MessageSquareWarning } from "lucide-react";
import type { ReactNode } from "react";

import { CONDITION_LOOKS } from "../../controls/combatant/conditions";
import { useCombatant } from "../../controls/table/useTable";
import type { ActionNoted, Consequence } from "./trayCards";

function wordsFor(events: Consequence[]): string {
  const sum = (type: "DamageApplied" | "HealingApplied"): number =>
    events.reduce((total, each) => total + (each.type === type ? (each.amount ?? 0) : 0), 0);
  const gained = events.flatMap((event) => {
    if (event.type === "ConditionAdded") return CONDITION_LOOKS[event.condition].label;
    if (event.type !== "EffectAdded") return [];
    return (CONDITION_LOOKS as Record<string, { label: string }>)[event.name]?.label ?? event.name;
  });
  const words = [
    events.some(({ type }) => type === "DamageApplied") && `takes ${sum("DamageApplied")}`,
    sum("HealingApplied") > 0 && `heals ${sum("HealingApplied")}`,
    ...new Set(gained),
  ];
  return words.filter(Boolean).join(", ");
}

/** What the table did by itself, after defences, with a line for each combatant. */
export function Consequences({ events }: { events: Consequence[] }): ReactNode {
  const ids = [...new Set(events.map(({ combatantId }) => combatantId))];
  return ids.map((id) => (
    <Befallen key={id} id={id} words={wordsFor(events.filter((each) => each.combatantId === id))} />
  ));
}

function Befallen({ id, words }: { id: string; words: string }): ReactNode {
  const name = useCombatant(id)?.name;
  return (
    <p>
      {name} <span className="font-semibold tabular-nums">{words}</span>
    </p>
  );
}

/** What the data can't do, and the DM must. */
export function Note({ note }: { note: ActionNoted }): ReactNode {
  const name = useCombatant(note.combatantId)?.name;
  return (
    <p role="note" className="flex w-full gap-1.5 wrap-anywhere">
      <MessageSquareWarning aria-hidden className="mt-0.5 size-4 shrink-0 text-bloodied" />
      <span className="whitespace-pre-line">
        <span className="font-semibold">{name}:</span> {note.text}
      </span>
    </p>
  );
}
