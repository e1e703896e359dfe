import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { Edition, Sheet } from "../../../../connection";
import { Button, IconButton } from "../../forms/Button";
import { Checkbox } from "../../forms/Checkbox";
import { SpellRow } from "../../spells/SpellRow";
import { EDITION_WORDS } from "../../spells/spellWords";
import { Chip, ChipGroup } from "../Chip";
import { knownSpells, withoutSpell, withSpell } from "../knownSpells";
import type { DraftProps } from "./draft";
import { SpellPicker } from "./SpellPicker";

const EDITIONS = Object.keys(EDITION_WORDS) as Edition[];

/** A 5e character's edition and spells. The list to choose from is fetched once it is asked for. */
export function SpellFields(props: DraftProps & { sheet?: Sheet }): ReactNode {
  const { draft, onChange } = props;
  const { edition = "2014" } = draft;
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <ChipGroup label="Edition">
        {EDITIONS.map((each) => (
          <Chip key={each} isOn={each === edition} onPress={() => onChange({ edition: each })}>
            {EDITION_WORDS[each]}
          </Chip>
        ))}
      </ChipGroup>
      <div className="space-y-2">
        <h3 className="eyebrow">Spells</h3>
        {/* Above the chosen ones, so that choosing moves nothing under the finger. */}
        {isPicking ? (
          <SpellPicker {...props} edition={edition} />
        ) : (
          <Button icon={Plus} className="min-h-11 w-full" onClick={() => setPicking(true)}>
            Add spells
          </Button>
        )}
        <div role="group" aria-label="Chosen spells">
          {knownSpells(draft).map(({ name, isPrepared }) => (
            <SpellRow key={name} name={name} edition={edition}>
              <Checkbox
                label="Prepared"
                checked={isPrepared}
                onChange={(isOn) => onChange(withSpell(draft, { name, isPrepared: isOn }))}
              />
              <IconButton
                label={`Remove ${name}`}
                icon={X}
                onClick={() => onChange(withoutSpell(draft, name))}
              />
            </SpellRow>
          ))}
        </div>
      </div>
    </>
  );
}
