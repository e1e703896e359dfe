import { useState, type ReactNode } from "react";

import {
  castableAgain,
  isPowerAtHand,
  isSpell,
  spellNamed,
  spellsOf,
  type Castable,
} from "../../controls/spells/casting";
import { meansOf } from "../../controls/spells/prices";
import { SpellList, SpellSearchBox } from "../../controls/spells/SpellList";
import { spellsMatching } from "../../controls/spells/spellSearch";
import { useView } from "../../controls/table/useTable";
import type { HeldCombatant } from "../heldCombatant";
import { CastDialog } from "./CastDialog";
import { LastingSpells } from "./LastingSpells";
import { SpellCard } from "./SpellCard";

/** About a phone's screen of cards. */
const SEARCHED_ABOVE = 10;

type Chosen = Pick<Castable, "name" | "feature" | "isAgain">;

/** Every spell lies open in the hand, so that choosing one is a single tap. */
export function SpellHand(held: HeldCombatant): ReactNode {
  const { id, combatant } = held;
  const view = useView((whole) => whole);
  const known = spellsOf(view, id);
  const spells = known.filter(isSpell);
  const means = meansOf(view, id);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Chosen>();
  const isSearched = spells.length > SEARCHED_ABOVE;
  const shown = isSearched ? spellsMatching(spells, search) : spells;
  // A power in force is on its own card.
  const lasting = (combatant.lastingSpells ?? []).filter(
    ({ name }) => !known.some((each) => each.name === name && isPowerAtHand(each)),
  );
  const again = lasting.flatMap(
    (each) => castableAgain(each, spellNamed(view, id, each.name)) ?? [],
  );
  const spell = (chosen?.isAgain ? again : spells).find(
    ({ name, feature }) => name === chosen?.name && feature === chosen.feature,
  );
  // Or its dialog would open again by itself when the spell next appears.
  if (chosen && !spell) setChosen(undefined);

  function slotsLeft(level: number): ReactNode {
    const slots = view.characters[id]?.sheet.spellSlots[level - 1];
    if (!slots || combatant.shape) return null;
    return (
      <span className="text-xs text-muted tabular-nums">
        {means.slots[level - 1] ?? 0} of {slots} slots
      </span>
    );
  }

  return (
    <>
      <LastingSpells
        id={id}
        spells={lasting}
        onUse={(name) => setChosen({ name, isAgain: true })}
      />
      {spells.length > 0 && (
        <div role="group" aria-label="Spells" className="space-y-2">
          {isSearched && <SpellSearchBox value={search} onChange={setSearch} />}
          <SpellList spells={shown} className="grid grid-cols-2 gap-2" besideLevel={slotsLeft}>
            {(each) => <SpellCard spell={each} means={means} onPress={() => setChosen(each)} />}
          </SpellList>
          {shown.length === 0 && <p className="text-sm text-muted">No spell of yours matches.</p>}
        </div>
      )}
      {spell && <CastDialog {...held} spell={spell} onClose={() => setChosen(undefined)} />}
    </>
  );
}
