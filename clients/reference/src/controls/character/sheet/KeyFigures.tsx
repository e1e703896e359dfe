import type { ReactNode } from "react";

import type { Sheet } from "../../../../connection";
import { signed } from "../../forms/wholeNumber";

interface KeyFiguresProps {
  sheet: Sheet;
  /** The sheet's hit points are then only an average. */
  isHpToBeRolled?: boolean;
}

/** A figure that a character lacks, such as a fighter's spell save DC, is left out. */
export function KeyFigures({ sheet, isHpToBeRolled }: KeyFiguresProps): ReactNode {
  const bonus = (value?: number): string | undefined =>
    value === undefined ? undefined : signed(value);
  const figures = {
    "Max HP": isHpToBeRolled ? `about ${sheet.maxHp}` : sheet.maxHp,
    AC: sheet.ac,
    Initiative: bonus(sheet.initiative),
    Speed: sheet.speed,
    Proficiency: bonus(sheet.proficiencyBonus),
    "Attack bonus": bonus(sheet.basicFantasy?.attackBonus),
    "Passive Perception": sheet.passivePerception,
    "Spell save DC": sheet.spellSaveDc,
    "Spell attack": bonus(sheet.spellAttackBonus),
  };
  return <FigureLine figures={figures} />;
}

export function FigureLine(props: { figures: Record<string, ReactNode> }): ReactNode {
  const present = Object.entries(props.figures).filter(([, value]) => value !== undefined);
  return (
    <dl className="flex flex-wrap items-baseline gap-x-3">
      {present.map(([label, value]) => (
        <div key={label} className="flex items-baseline gap-1">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-sm font-semibold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
