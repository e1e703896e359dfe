import type { ReactNode } from "react";

import { ABILITIES, capitalized } from "../../forms/vocabulary";
import { signed } from "../../forms/wholeNumber";
import type { HeldCharacter } from "../heldCharacter";
import type { Roller } from "../rolls/useSheetRoller";
import { ByHand } from "./ByHand";

const DOT = "size-1.5 rounded-full bg-accent";

type ChecksProps = HeldCharacter & { roller: Roller };

export function AbilityChecks({ combatantId, held, roller }: ChecksProps): ReactNode {
  const { sheet } = held;
  return (
    <section aria-label="Abilities" className="grid grid-cols-3 gap-1.5">
      {ABILITIES.map((ability) => {
        const { score, modifier, save, check = modifier } = sheet.abilities[ability];
        const roll = (type: "RollCheck" | "RollSave", label: string): void =>
          roller.rollD20(`${ability} ${label}`, { type, combatantId, ability });
        return (
          <div
            key={ability}
            className="grid overflow-hidden rounded-xl border *:-outline-offset-2!"
          >
            <button
              type="button"
              className="py-1.5 hover:bg-raised"
              onClick={() => roll("RollCheck", "check")}
            >
              <span className="block text-xs text-muted">
                {ability} {score}
                <ByHand sheet={sheet} figure="score" of={ability} />
                {check !== modifier && ` (${signed(modifier)})`}{" "}
                <span className="sr-only">check </span>
              </span>
              <span className="text-xl font-bold">{signed(check)}</span>
              <ByHand sheet={sheet} figure="check" of={ability} />
            </button>
            {save !== undefined && (
              <button
                type="button"
                className="min-h-10 border-t text-sm hover:bg-raised"
                onClick={() => roll("RollSave", "save")}
              >
                <span className="sr-only">{ability} </span>
                <span className="text-muted">save</span> <strong>{signed(save)}</strong>
                <ByHand sheet={sheet} figure="save" of={ability} />
              </button>
            )}
          </div>
        );
      })}
    </section>
  );
}

export function SkillChecks({ combatantId, held, roller }: ChecksProps): ReactNode {
  const { sheet } = held;
  const { proficientSkills = [], expertSkills = [] } = sheet.fifthEdition ?? {};
  const skills = Object.entries(sheet.skills).sort(([a], [b]) => a.localeCompare(b));
  if (skills.length === 0) return null;
  return (
    <section aria-label="Skills" className="-mx-1.5 columns-2 gap-1">
      {skills.map(([skill, bonus]) => {
        const name = capitalized(skill);
        const isExpert = expertSkills.includes(skill);
        const isProficient = isExpert || proficientSkills.includes(skill);
        return (
          <button
            key={skill}
            type="button"
            className="flex min-h-10 w-full break-inside-avoid items-center gap-1 rounded-lg px-1.5
              text-left text-sm hover:bg-raised pointer-fine:min-h-8"
            onClick={() =>
              roller.rollD20(`${name} check`, { type: "RollCheck", combatantId, skill })
            }
          >
            <span className={`truncate ${isProficient ? "" : "text-muted"}`}>{name} </span>
            {isProficient && (
              <span
                role="img"
                aria-label={isExpert ? "expert" : "proficient"}
                className="flex gap-0.5"
              >
                <span className={DOT} />
                {isExpert && <span className={DOT} />}
              </span>
            )}
            <strong className="ml-auto tabular-nums"> {signed(bonus)}</strong>
            <ByHand sheet={sheet} figure="skill" of={skill} />
          </button>
        );
      })}
    </section>
  );
}
