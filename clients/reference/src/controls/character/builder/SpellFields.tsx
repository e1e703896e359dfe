import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Button, IconButton } from "../../forms/Button";
import { Checkbox } from "../../forms/Checkbox";
import { SpellRow } from "../../spells/SpellRow";
import { isOfSpells } from "../choices/answers";
import { Tally } from "../choices/ChoiceField";
import { knownSpells, withoutSpell, withSpell } from "../knownSpells";
import type { DraftProps } from "./draft";
import { SpellPicker } from "./SpellPicker";

/** A 5e character's spells. The list to choose from is fetched once it is asked for. */
export function SpellFields(props: DraftProps): ReactNode {
  const { draft, preview, onChange } = props;
  const { edition = "2014" } = draft;
  const lacking = draft.build?.otherSpells ?? [];
  const [isPicking, setPicking] = useState(false);
  return (
    <div className="space-y-2">
      {preview?.choices?.filter(isOfSpells).map((choice) => (
        <Tally key={choice.id} choice={choice} what={`${choice.label}:`} />
      ))}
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
      {lacking.length > 0 && (
        <p className="text-sm text-muted">
          These can be cast once the DM makes or imports them: {lacking.join(", ")}.
        </p>
      )}
    </div>
  );
}
