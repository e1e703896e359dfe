import type { ReactNode } from "react";

import type { BasicFantasyFigures, NamedFigure } from "../../../../connection";
import type { Roller } from "../rolls/useSheetRoller";

interface TablesProps {
  combatantId: string;
  figures: BasicFantasyFigures;
  roller: Roller;
}

/** Numbers to roll against. Tapping one rolls its die, and the server judges the result. */
export function BasicFantasyTables({ figures, ...rolling }: TablesProps): ReactNode {
  return (
    <>
      <Targets title="Saving throws" sides={20} targets={figures.savingThrows} {...rolling} />
      <Targets title="Thief skills" sides={100} targets={figures.thiefSkills} {...rolling} />
      <Targets title="Turn undead" sides={20} targets={figures.turnUndead} {...rolling} />
    </>
  );
}

interface TargetsProps extends Omit<TablesProps, "figures"> {
  title: string;
  sides: 20 | 100;
  targets: NamedFigure[];
}

function Targets({ combatantId, title, sides, targets, roller }: TargetsProps): ReactNode {
  // Every class carries every table, with nothing in those that it can't use.
  const usable = targets.filter(({ value, mark }) => value || mark);
  if (usable.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-1">{title}</h3>
      {usable.map(({ id, name, value, mark }) => {
        const target = mark ?? (sides === 100 ? `${value}%` : `${value}+`);
        const label = `${name} (${target})`;
        const command = { type: "RollFigure", combatantId, figure: id } as const;
        return (
          <button
            key={id}
            type="button"
            className="flex min-h-10 w-full items-center justify-between gap-2 border-b text-left
              text-sm hover:bg-raised"
            onClick={() => {
              // A mark stands for a result that needs no die.
              if (mark) roller.roll(label, command);
              else roller.rollFigure(label, command, sides);
            }}
          >
            {name} <strong className="tabular-nums">{target}</strong>
          </button>
        );
      })}
    </section>
  );
}
