import { useId, useRef, type ReactNode } from "react";

import { BothVersions } from "../../controls/drafts/BothVersions";
import { useDraft } from "../../controls/drafts/useDraft";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { FieldLabel } from "../forms/FieldLabel";

const LABEL = "Private notes";

interface NotesDraft {
  text: string;
  /** The notes that the edit began from, and each text that it has sent since. */
  known: string[];
}

interface NotesFieldProps {
  combatantId: string;
  notes: string;
}

/** Saves on leaving, unless someone else has changed the notes: then it shows both. */
export function NotesField({ combatantId, notes }: NotesFieldProps): ReactNode {
  const id = useId();
  const [draft, setDraft, keeper] = useDraft<NotesDraft | undefined>(
    `notes:${combatantId}`,
    undefined,
  );
  const sending = useRef<string>(undefined);
  const { send, rejection, dismiss } = useCommand(() => LABEL);
  const isContested = draft && draft.text !== notes && !draft.known.includes(notes);

  async function save(text: string): Promise<void> {
    const was = sending.current ?? notes;
    if (text === sending.current) return;
    if (text === was) return keeper.discard();
    sending.current = text;
    setDraft({ text, known: [notes, was, text] });
    const isSaved = await send(keeper.sendingAs({ type: "SetNotes", combatantId, text, was }));
    if (sending.current === text) sending.current = undefined;
    if (isSaved) setDraft((now) => (now?.text === text ? undefined : now));
  }

  function takeTheirs(): void {
    keeper.discard();
    dismiss();
  }

  return (
    <div className="grid gap-2">
      <div className="min-w-0">
        <FieldLabel htmlFor={id}>{LABEL}</FieldLabel>
        <textarea
          id={id}
          rows={3}
          placeholder="Only you see these"
          value={draft?.text ?? notes}
          aria-invalid={rejection !== undefined}
          className="field block w-full py-2 aria-invalid:border-danger"
          onChange={({ target }) =>
            setDraft({ text: target.value, known: draft?.known ?? [notes] })
          }
          onBlur={() => {
            if (draft && !isContested) void save(draft.text);
          }}
        />
      </div>
      {isContested ? (
        <BothVersions
          what="these notes"
          differences={[{ label: "", theirs: notes, mine: draft.text }]}
          onKeepMine={() => void save(draft.text)}
          onTakeTheirs={takeTheirs}
          onCombine={() => void save(`${notes}\n${draft.text}`)}
        />
      ) : (
        <Rejection message={rejection} />
      )}
    </div>
  );
}
