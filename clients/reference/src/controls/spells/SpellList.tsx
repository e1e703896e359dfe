import { Fragment, type ReactNode } from "react";

import { byLevel } from "./spellSearch";
import { levelWords } from "./spellWords";

interface SpellSearchBoxProps {
  value: string;
  onChange: (text: string) => void;
  className?: string;
}

export function SpellSearchBox({ value, onChange, className }: SpellSearchBoxProps): ReactNode {
  return (
    <input
      type="search"
      autoComplete="off"
      aria-label="Search spells"
      placeholder="Search spells"
      value={value}
      className={`field ${className ?? "w-full"}`}
      onChange={({ target }) => onChange(target.value)}
      // Inside a form, Enter would send it.
      onKeyDown={(event) => {
        if (event.key === "Enter") event.preventDefault();
      }}
    />
  );
}

interface SpellListProps<Each> {
  spells: Each[];
  /** How the spells of one level are laid out. */
  className?: string;
  /** Stands at the end of a level's heading. */
  besideLevel?: (level: number) => ReactNode;
  children: (spell: Each) => ReactNode;
}

/** Spells under their levels. Narrow them first with `spellsMatching`. */
export function SpellList<Each extends { name: string; level: number }>(
  props: SpellListProps<Each>,
): ReactNode {
  const { spells, className, besideLevel, children } = props;
  return byLevel(spells).map(([level, ofLevel]) => {
    const heading = level === 0 ? "Cantrips" : levelWords(level);
    return (
      <div key={level} role="group" aria-label={heading} className="space-y-1">
        <p className="flex items-center justify-between gap-2 pt-1">
          <span className="eyebrow">{heading}</span>
          {besideLevel?.(level)}
        </p>
        <div className={className}>
          {ofLevel.map((spell, place) => (
            <Fragment key={ofLevel[place - 1]?.name === spell.name ? place : `:${spell.name}`}>
              {children(spell)}
            </Fragment>
          ))}
        </div>
      </div>
    );
  });
}
