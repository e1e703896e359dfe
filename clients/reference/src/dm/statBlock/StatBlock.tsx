import type { ReactNode } from "react";

import type { Creature } from "../../../connection";
import { AbilityTable } from "./AbilityTable";
import { initiativeWords, speedWords, summaryLines } from "./creatureWords";
import { FeatureGroups } from "./FeatureGroups";

export function StatBlock({ creature, notes }: { creature: Creature; notes?: string }): ReactNode {
  const { name, size, type, alignment, ac, initiative, hp, hitDice } = creature;
  return (
    <div className="space-y-3 text-sm leading-6">
      <p className="text-muted">
        <span className="font-semibold text-ink">{name}</span> · {size} {type}, {alignment}
      </p>
      <div className="text-base">
        <div className="flex flex-wrap gap-x-6">
          {ac !== undefined && <Line label="AC">{ac}</Line>}
          {initiative !== undefined && (
            <Line label="Initiative">{initiativeWords(initiative)}</Line>
          )}
        </div>
        {hp !== undefined && <Line label="HP">{hitDice ? `${hp} (${hitDice})` : hp}</Line>}
        <Line label="Speed">{speedWords(creature)}</Line>
      </div>
      {notes && (
        <p className="rounded-lg border border-dashed px-3 py-2 wrap-anywhere whitespace-pre-wrap">
          <span className="eyebrow block">Your notes</span>
          {notes}
        </p>
      )}
      <AbilityTable creature={creature} />
      <div>
        {summaryLines(creature).map(([label, words]) => (
          <Line key={label} label={label}>
            {words}
          </Line>
        ))}
      </div>
      <FeatureGroups creature={creature} />
      {creature.note && <p className="text-muted">{creature.note}</p>}
      <p className="border-t pt-3 text-xs text-muted">Source: {creature.source}</p>
    </div>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <span className="font-semibold text-accent">{label}</span> {children}
    </p>
  );
}
