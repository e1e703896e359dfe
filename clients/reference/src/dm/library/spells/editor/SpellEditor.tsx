import { useRef, useState, type FormEvent, type ReactNode } from "react";

import type { Spell } from "../../../../../connection";
import { BothVersions } from "../../../../controls/drafts/BothVersions";
import { Button } from "../../../../controls/forms/Button";
import { Rejection } from "../../../../controls/rejections/Rejection";
import { useAttempt } from "../../../../controls/rejections/useAttempt";
import { useConnection } from "../../../../controls/table/useTable";
import { Discard } from "../../../forms/Discard";
import { COLUMN, DraftScopeContext, TWO_COLUMNS, type DraftScope } from "../../editor/DraftBoxes";
import { locateFault, type Fault } from "../../editor/faults";
import { textsOf } from "../../editor/typedFields";
import { Forms } from "./Forms";
import { HeadingFields } from "./HeadingFields";
import { draftOfOwnSpell, type SpellDraft } from "./spellDraft";
import { storeSpell, type RivalSpell } from "./storeSpell";
import { withTyped } from "./withTyped";

interface SpellEditorProps {
  draft: SpellDraft;
  onChange: (draft: SpellDraft) => void;
  /** With no spell, the draft was discarded. */
  onDone: (saved?: Spell) => void;
}

export function SpellEditor({ draft, onChange, onDone }: SpellEditorProps): ReactNode {
  const { spell } = draft;
  const connection = useConnection();
  const [fault, setFault] = useState<Fault>();
  const [rival, setRival] = useState<RivalSpell>();
  const form = useRef<HTMLFormElement>(null);
  const { attempt, busy } = useAttempt();
  const change = (changed: Spell): void => onChange({ ...draft, spell: changed, isChanged: true });
  const scope: DraftScope = {
    prefix: "",
    texts: textsOf({ ...spell, forms: undefined }),
    type: (typed) => change(withTyped(spell, typed)),
    fault,
  };

  function save(chosen: SpellDraft): void {
    setFault(undefined);
    void attempt(async () => {
      try {
        const outcome = await storeSpell(connection, chosen);
        if ("saved" in outcome) onDone(outcome.saved);
        else setRival(outcome.rival);
      } catch (error) {
        if (form.current) setFault(locateFault(error, form.current));
      }
    });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    save(draft);
  }

  return (
    <form className="flex min-h-0 flex-col gap-3" ref={form} onSubmit={submit}>
      <DraftScopeContext value={scope}>
        <div className={TWO_COLUMNS}>
          <div className={COLUMN}>
            <HeadingFields value={spell} onChange={change} />
          </div>
          <div className={COLUMN}>
            <Forms
              isCantrip={Number(spell.level) === 0}
              lasts={Boolean(spell.durations?.length)}
              value={spell.forms ?? []}
              onChange={(forms) => change({ ...spell, forms })}
            />
          </div>
        </div>
      </DraftScopeContext>
      {rival && (
        <BothVersions
          what="this spell"
          differences={rival.differences}
          onKeepMine={() => save({ ...draft, was: rival.theirs })}
          onTakeTheirs={() => {
            onChange(draftOfOwnSpell(rival.theirs));
            setRival(undefined);
          }}
        />
      )}
      {!fault?.path && <Rejection message={fault?.message} />}
      <div className="flex items-center justify-between gap-3 border-t pt-3">
        <Discard hasWork={draft.isChanged} onDiscard={() => onDone()} />
        <p className="flex-1 text-right text-sm text-muted max-sm:hidden">
          At this table, yours stands in for a bundled spell of the same name.
        </p>
        <Button type="submit" variant="primary" disabled={busy}>
          Save spell
        </Button>
      </div>
    </form>
  );
}
