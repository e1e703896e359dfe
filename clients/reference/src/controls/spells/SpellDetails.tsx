import { useState, type ReactNode } from "react";

import type { Edition, Spell, SpellDuration } from "../../../connection";
import { capitalized } from "../forms/vocabulary";
import { Rejection } from "../rejections/Rejection";
import { levelWords, roundsWords } from "./spellWords";
import { useSpell } from "./useSpells";

interface SpellDetailsProps {
  name: string;
  edition: Edition | "both";
}

function durationWords({ fromSlot, rounds, concentration }: SpellDuration): string {
  return [
    rounds ? roundsWords(rounds) : "Until it is ended",
    concentration && ", concentration",
    !!fromSlot && ` from level ${fromSlot}`,
  ]
    .filter(Boolean)
    .join("");
}

export function SpellText({ spell }: { spell: Spell }): ReactNode {
  const { level, school, kind, castingTime, ritual, durations = [], text } = spell;
  const facts = {
    "Casting time": `${castingTime ?? capitalized(kind)}${ritual ? ", or a ritual" : ""}`,
    Range: spell.range,
    Area: spell.area,
    Components: spell.components,
    Duration: durations.map(durationWords).join("; ") || "Instantaneous",
  };
  return (
    <div className="space-y-1.5 text-sm wrap-anywhere">
      <p className="text-muted">
        {levelWords(level)}
        {school && ` · ${capitalized(school)}`}
      </p>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3">
        {Object.entries(facts)
          .filter(([, words]) => words)
          .map(([label, words]) => (
            <div key={label} className="contents">
              <dt className="text-muted">{label}</dt>
              <dd>{words}</dd>
            </div>
          ))}
      </dl>
      {text && <p className="whitespace-pre-line">{text}</p>}
    </div>
  );
}

/** Fetches the spell as it is shown. */
export function SpellDetails({ name, edition }: SpellDetailsProps): ReactNode {
  const { value, failure, isCurrent } = useSpell(name, edition);
  if (isCurrent && value) return <SpellText spell={value} />;
  if (isCurrent) return <Rejection message={failure} />;
  return <p className="text-sm text-muted">Looking it up…</p>;
}

/** Folded away, and fetched only once it is opened. */
export function AboutSpell(props: SpellDetailsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="py-3 text-sm text-muted">About this spell</summary>
      {isOpen && <SpellDetails {...props} />}
    </details>
  );
}
