import type { ReactNode } from "react";

import type { BasicFantasyFigures, NamedFigure } from "../../../../connection";
import type { Roller } from "../rolls/useSheetRoller";

interface TablesProps {
  figures: BasicFantasyFigures;
  roller: Roller;
}

/** Numbers to roll against. Tapping one rolls its die, and the table judges the result. */
export function BasicFantasyTables({ figures, roller }: TablesProps): ReactNode {
  return (
    <>
      <Targets title="Saving throws" die="d20" targets={figures.savingThrows} roller={roller} />
      <Targets title="Thief skills" die="d100" targets={figures.thiefSkills} roller={roller} />
      <Targets title="Turn undead" die="d20" targets={figures.turnUndead} roller={roller} />
    </>
  );
}

interface TargetsProps {
  title: string;
  die: "d20" | "d100";
  targets: NamedFigure[];
  roller: Roller;
}

function Targets({ title, die, targets, roller }: TargetsProps): ReactNode {
  // Every class carries every table, with nothing in those that it can't use.
  const usable = targets.filter(({ value, mark }) => value || mark);
  if (usable.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-1">{title}</h3>
      {usable.map(({ id, name, value, mark }) => {
        const target = mark ?? (die === "d100" ? `${value}%` : `${value}+`);
        return (
          <button
            key={id}
            type="button"
            className="flex min-h-10 w-full items-center justify-between gap-2 border-b text-left
              text-sm hover:bg-raised"
            onClick={() =>
              roller.roll(`${name} (${target})`, { type: "RollDice", expression: die })
            }
          >
            {name} <strong className="tabular-nums">{target}</strong>
          </button>
        );
      })}
    </section>
  );
}
