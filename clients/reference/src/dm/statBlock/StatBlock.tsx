import type { ReactNode } from "react";

import { capitalized } from "../../controls/forms/vocabulary";
import { signed } from "../../controls/forms/wholeNumber";
import { AbilityTable } from "./AbilityTable";
import { figureWords, initiativeWords, kindWords, speedWords, summaryLines } from "./creatureWords";
import { FeatureGroups, type FeatureGroupsProps } from "./FeatureGroups";
import { Rollable } from "./Rollable";
import type { RollingProps } from "./useStatBlockRoller";

interface StatBlockProps extends FeatureGroupsProps {
  notes?: string;
  /** What it has left in the fight. */
  counters?: ReactNode;
}

export function StatBlock(props: StatBlockProps): ReactNode {
  const { creature, notes, roller, counters, legendaryUsesLeft } = props;
  const { name, initiative } = creature;
  const kind = kindWords(creature);
  const ac = figureWords(creature.ac, creature.acText);
  const hp = figureWords(creature.hp, creature.hitDice, creature.hpText);
  const speed = speedWords(creature);
  return (
    <div className="space-y-3 text-sm leading-6 wrap-break-word">
      <p className="text-muted">
        <span className="font-semibold text-ink">{name}</span>
        {kind && ` · ${kind}`}
      </p>
      <div className="text-base">
        <div className="flex flex-wrap gap-x-6">
          {ac && <Line label="AC">{ac}</Line>}
          {initiative !== undefined && (
            <Line label="Initiative">{initiativeWords(initiative)}</Line>
          )}
        </div>
        {hp && <Line label="HP">{hp}</Line>}
        {speed && <Line label="Speed">{speed}</Line>}
      </div>
      {notes && (
        <p className="rounded-lg border border-dashed px-3 py-2 wrap-anywhere whitespace-pre-wrap">
          <span className="eyebrow block">Your notes</span>
          {notes}
        </p>
      )}
      {counters}
      {/* In a fight, what it can do is wanted first. */}
      {roller && (
        <FeatureGroups creature={creature} roller={roller} legendaryUsesLeft={legendaryUsesLeft} />
      )}
      <AbilityTable creature={creature} roller={roller} />
      <div>
        <Skills creature={creature} roller={roller} />
        {summaryLines(creature).map(([label, words]) => (
          <Line key={label} label={label}>
            {words}
          </Line>
        ))}
      </div>
      {!roller && <FeatureGroups creature={creature} />}
      {creature.note && <p className="whitespace-pre-line text-muted">{creature.note}</p>}
      {creature.source && (
        <p className="border-t pt-3 text-xs text-muted">Source: {creature.source}</p>
      )}
    </div>
  );
}

function Skills({ creature, roller }: RollingProps): ReactNode {
  const skills = Object.entries(creature.skills);
  if (skills.length === 0) return null;
  return (
    <Line label="Skills">
      {skills.map(([skill, bonus], place) => (
        <span key={skill}>
          {place > 0 && ", "}
          <Rollable
            does="Roll a check"
            onPress={roller && ((press) => roller.test({ type: "RollCheck", skill }, press))}
          >
            {`${capitalized(skill)} ${signed(bonus)}`}
          </Rollable>
        </span>
      ))}
    </Line>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <span className="font-semibold text-accent">{label}</span> {children}
    </p>
  );
}
