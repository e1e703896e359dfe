import type { ReactNode } from "react";

import type { Figure, Sheet } from "../../../../connection";
import { signed } from "../../forms/wholeNumber";
import { ByHand } from "./ByHand";

interface KeyFiguresProps {
  sheet: Sheet;
  /** The sheet's hit points are then only an average. */
  isHpToBeRolled?: boolean;
}

/** A figure that a character lacks, such as a fighter's spell save DC, is left out. */
export function KeyFigures({ sheet, isHpToBeRolled }: KeyFiguresProps): ReactNode {
  const bonus = (value?: number): string | undefined =>
    value === undefined ? undefined : signed(value);
  const marked = (value: ReactNode, figure: Figure, of?: string): ReactNode =>
    value === undefined ? undefined : (
      <>
        {value}
        <ByHand {...{ sheet, figure, of }} />
      </>
    );
  const { fifthEdition, maxHp } = sheet;
  const casters = fifthEdition?.classes.filter(({ spellSaveDc }) => spellSaveDc) ?? [];
  const casting = (
    casters.length > 1
      ? casters.map((each) => ({ ...each, words: `${each.name} spell` }))
      : [{ ...sheet, id: undefined, words: "Spell" }]
  ).flatMap(({ id, words, spellSaveDc, spellAttackBonus }) => [
    [`${words} save DC`, marked(spellSaveDc, "spell_save_dc", id)],
    [`${words} attack`, marked(bonus(spellAttackBonus), "spell_attack", id)],
  ]);
  const attacks = fifthEdition?.attacksPerAction ?? 1;
  const figures = {
    "Max HP": marked(isHpToBeRolled ? `about ${maxHp}` : maxHp, "max_hp"),
    AC: marked(sheet.ac, "ac"),
    Initiative: marked(bonus(sheet.initiative), "initiative"),
    Speed: marked(sheet.speed, "speed"),
    Proficiency: bonus(sheet.proficiencyBonus),
    "Attack bonus": bonus(sheet.basicFantasy?.attackBonus),
    "Passive Perception": marked(sheet.passivePerception, "passive", "perception"),
    ...Object.fromEntries(casting),
    "Passive Insight": marked(fifthEdition?.passiveInsight, "passive", "insight"),
    "Passive Investigation": marked(fifthEdition?.passiveInvestigation, "passive", "investigation"),
    Attacks: marked(attacks > 1 ? attacks : undefined, "attacks"),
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
