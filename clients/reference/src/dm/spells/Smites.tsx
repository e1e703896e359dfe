import type { ReactNode } from "react";

import { spellsOf, usualCasting } from "../../controls/spells/casting";
import { meansOf } from "../../controls/spells/prices";
import { SlotChoice } from "../../controls/spells/SlotChoice";
import { useView } from "../../controls/table/useTable";
import type { Aim } from "../actions/aim";
import { useAiming } from "../actions/aiming";
import { Toggle } from "../forms/Toggle";
import { COMPACT_CHIPS } from "./SpellChoices";

/** The spells that could ride on this action's first hit. One at most does. */
export function Smites({ aim }: { aim: Aim }): ReactNode {
  const { actorId, action, smite } = aim;
  const view = useView((whole) => whole);
  const { change } = useAiming();
  const means = meansOf(view, actorId);
  const spells = action.smites.flatMap(
    (name) => spellsOf(view, actorId).find((spell) => spell.name === name) ?? [],
  );
  const chosen = spells.find(({ name }) => name === smite?.name);
  if (spells.length === 0) return null;

  return (
    <div role="group" aria-label="On a hit" className="items-center">
      {spells.map((spell) => {
        const next = { name: spell.name, level: usualCasting(spell, means).level };
        return (
          <Toggle
            key={spell.name}
            isOn={spell === chosen}
            onClick={() => change({ smite: spell === chosen ? undefined : next })}
          >
            {spell.name}
          </Toggle>
        );
      })}
      {chosen && smite && (
        <div className={COMPACT_CHIPS}>
          <SlotChoice
            allowsSpent
            spell={chosen}
            means={means}
            chosen={{ level: smite.level, isRitual: false }}
            onChange={({ level }) => change({ smite: { ...smite, level } })}
          />
        </div>
      )}
    </div>
  );
}
