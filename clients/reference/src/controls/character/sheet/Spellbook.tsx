import type { ReactNode } from "react";

import { Checkbox } from "../../forms/Checkbox";
import { Rejection } from "../../rejections/Rejection";
import { SpellRow } from "../../spells/SpellRow";
import { EDITION_WORDS } from "../../spells/spellWords";
import { useCommand } from "../../table/useCommand";
import type { HeldCharacter } from "../heldCharacter";
import { knownSpells, withSpell, type KnownSpell } from "../knownSpells";

/** The spells that a character knows, to read, and to prepare without opening the builder. */
export function Spellbook({ combatantId, held: { character: was } }: HeldCharacter): ReactNode {
  const { send, busy, rejection, dismiss } = useCommand();
  const { edition = "2014" } = was;
  const known = knownSpells(was);
  if (known.length === 0) return null;

  function change(spell: KnownSpell): void {
    // It would be an edit of the sheet as it was before the last one.
    if (busy) return;
    const character = { ...was, ...withSpell(was, spell), xp: undefined };
    void send({ type: "EditCharacter", combatantId, character, was });
  }

  return (
    <section aria-label="Known spells">
      <h3 className="flex items-baseline justify-between gap-2">
        <span className="eyebrow">Spells</span>{" "}
        <span className="text-xs text-muted">
          {was.spells?.length ?? 0} of {known.length} prepared · {EDITION_WORDS[edition]}
        </span>
      </h3>
      {known.map(({ name, isPrepared }) => (
        <SpellRow key={name} name={name} edition={edition}>
          <Checkbox
            label="Prepared"
            checked={isPrepared}
            onChange={(isOn) => change({ name, isPrepared: isOn })}
          />
        </SpellRow>
      ))}
      <Rejection message={rejection} onDismiss={dismiss} />
    </section>
  );
}
