import type { ReactNode } from "react";

import { spellsOf } from "../../controls/spells/casting";
import { meansOf } from "../../controls/spells/prices";
import { SlotChoice } from "../../controls/spells/SlotChoice";
import { repriced, slottedSmite, toggledSmite } from "../../controls/spells/smites";
import { useView } from "../../controls/table/useTable";
import type { Aim } from "../actions/aim";
import { useAiming } from "../actions/aiming";
import { Toggle } from "../forms/Toggle";
import { COMPACT_CHIPS } from "./SpellChoices";

/** The spells and powers that could ride on this action's first hit. */
export function Smites({ aim }: { aim: Aim }): ReactNode {
  const { actorId, action, smites } = aim;
  const view = useView((whole) => whole);
  const { change } = useAiming();
  const means = meansOf(view, actorId);
  const spells = action.smites.flatMap(
    (name) => spellsOf(view, actorId).find((spell) => spell.name === name) ?? [],
  );
  const slotted = slottedSmite(smites);
  const slottedSpell = spells.find(({ name }) => name === slotted?.name);
  if (spells.length === 0) return null;

  return (
    <div role="group" aria-label="On a hit" className="items-center">
      {spells.map((spell) => (
        <Toggle
          key={spell.name}
          isOn={smites.some(({ name }) => name === spell.name)}
          onClick={() => change({ smites: toggledSmite(smites, spell, means) })}
        >
          {spell.name}
        </Toggle>
      ))}
      {slotted && slottedSpell && (
        <div className={COMPACT_CHIPS}>
          <SlotChoice
            allowsSpent
            spell={slottedSpell}
            means={means}
            chosen={{ ...slotted, isRitual: false }}
            onChange={(price) => change({ smites: repriced(smites, price) })}
          />
        </div>
      )}
    </div>
  );
}
