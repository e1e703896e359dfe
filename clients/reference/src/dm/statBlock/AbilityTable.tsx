import type { ReactNode } from "react";

import type { Ability } from "../../../connection";
import { ABILITIES } from "../../controls/forms/vocabulary";
import { signed } from "../../controls/forms/wholeNumber";
import { Rollable } from "./Rollable";
import type { RollingProps } from "./useStatBlockRoller";

export function AbilityTable({ creature, roller }: RollingProps): ReactNode {
  const { abilities, modifiers, saves } = creature;
  const rollable = (type: "RollCheck" | "RollSave", ability: Ability, bonus: number): ReactNode => (
    <Rollable
      does={`Roll a ${ability} ${type === "RollSave" ? "save" : "check"}`}
      onPress={roller && ((press) => roller.test({ type, ability }, press))}
    >
      {signed(bonus)}
    </Rollable>
  );
  const rows: Record<string, (ability: Ability) => ReactNode> = {
    Score: (ability) => abilities[ability],
    ...(modifiers && {
      Mod: (ability: Ability) => rollable("RollCheck", ability, modifiers[ability]),
    }),
    Save: (ability) => rollable("RollSave", ability, saves[ability]),
  };
  return (
    <div className="rounded-lg bg-page px-3 py-2">
      <table aria-label="Abilities" className="w-full table-fixed text-center tabular-nums">
        <thead>
          <tr className="text-xs text-muted">
            <td />
            {ABILITIES.map((ability) => (
              <th key={ability} scope="col" className="font-semibold">
                {ability}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(rows).map(([label, figureOf]) => (
            <tr key={label}>
              <th scope="row" className="text-left text-xs font-normal text-muted">
                {label}
              </th>
              {ABILITIES.map((ability) => (
                <td key={ability} className="py-px">
                  {figureOf(ability)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
