import type { ReactNode } from "react";

import type { CharacterView, Counter, Sheet } from "../../../connection";
import { ABILITIES } from "../../controls/forms/vocabulary";
import { signed } from "../../controls/forms/wholeNumber";

type Cell = [label: string, figure: ReactNode, inFull?: string];

function Cells({
  label,
  cells,
  className,
}: {
  label: string;
  cells: Cell[];
  className: string;
}): ReactNode {
  return (
    <div role="group" aria-label={label} className={className}>
      <dl className="grid h-full auto-cols-fr grid-flow-col items-end gap-x-1 text-center">
        {cells.map(([name, figure, inFull]) => (
          <div key={name} title={inFull}>
            <dt className="text-[0.6875rem] leading-tight text-muted">
              <span aria-hidden={!!inFull}>{name}</span>
              {inFull && <span className="sr-only"> {inFull}</span>}
            </dt>
            <dd className="text-sm leading-tight font-semibold tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** AC, passive scores and saves, in columns that line up from one member to the next. */
export function MemberFigures({ ac, sheet }: { ac?: number; sheet: Sheet }): ReactNode {
  const { passivePerception, fifthEdition, basicFantasy, abilities } = sheet;
  const passives: Cell[] = fifthEdition
    ? [
        ["Perc.", passivePerception, "Passive Perception"],
        ["Ins.", fifthEdition.passiveInsight, "Passive Insight"],
        ["Inv.", fifthEdition.passiveInvestigation, "Passive Investigation"],
      ]
    : [];
  const saves =
    basicFantasy?.savingThrows.map(({ name, value }): Cell => [name, value]) ??
    ABILITIES.map((each): Cell => [each, signed(abilities[each].save ?? 0), `${each} save`]);
  return (
    <div className="flex gap-1">
      <Cells
        label="Defenses"
        cells={[["AC", ac], ...passives]}
        className={fifthEdition ? "flex-4" : "flex-1"}
      />
      <Cells label="Saves" cells={saves} className="flex-6 border-l pl-1" />
    </div>
  );
}

/** What a character has left until its next rest. */
export function MemberResources(props: { held: CharacterView; counters: Counter[] }): ReactNode {
  const { sheet, spellSlotsLeft, hitDiceLeft } = props.held;
  const lowest = sheet.spellSlots.findIndex((max) => max > 0);
  const slots = sheet.spellSlots.flatMap((max, at) =>
    max > 0
      ? { name: `${at === lowest ? "Slots " : ""}L${at + 1}`, left: spellSlotsLeft[at] ?? 0, max }
      : [],
  );
  const hitDice = sheet.fifthEdition
    ? [{ name: "Hit dice", left: hitDiceLeft, max: sheet.level }]
    : [];
  const all = [...props.counters, ...slots, ...hitDice];
  if (all.length === 0) return null;
  return (
    <p role="group" aria-label="Resources" className="flex flex-wrap gap-x-2.5 text-xs text-muted">
      {all.map(({ name, left, max }) => (
        <span key={name} className="wrap-anywhere">
          {name}{" "}
          <span className={`font-semibold tabular-nums ${left === 0 ? "text-danger" : "text-ink"}`}>
            {left}
          </span>
          /{max}
        </span>
      ))}
    </p>
  );
}
