import { Copy, Pencil } from "lucide-react";
import type { ReactNode } from "react";

import type { Spell, SpellSummary } from "../../../../connection";
import { Button } from "../../../controls/forms/Button";
import { capitalized } from "../../../controls/forms/vocabulary";
import { Rejection } from "../../../controls/rejections/Rejection";
import { SpellText } from "../../../controls/spells/SpellDetails";
import { useSpell } from "../../../controls/spells/useSpells";
import { useCommand } from "../../../controls/table/useCommand";
import { ConfirmButton } from "../../forms/ConfirmButton";
import {
  draftOfBundledSpell,
  draftOfOwnSpell,
  draftOfSpellCopy,
  type SpellDraft,
} from "./editor/spellDraft";
import { stepWords } from "./stepWords";

interface SpellCardProps {
  summary: SpellSummary;
  onEdit: (draft: SpellDraft) => void;
  onDeleted: () => void;
}

export function SpellCard({ summary, onEdit, onDeleted }: SpellCardProps): ReactNode {
  const { name, edition, isOwn } = summary;
  const { value, failure, isCurrent } = useSpell(name, edition ?? "both");
  const { send, rejection } = useCommand();
  const spell = isCurrent ? value : undefined;
  const opens = (draftOf: (from: Spell) => SpellDraft) => ({
    disabled: !spell,
    onClick: () => onEdit(draftOf(spell!)),
  });

  async function remove(): Promise<void> {
    if (await send({ type: "DeleteSpell", name, edition })) onDeleted();
  }

  return (
    <section aria-label="Preview" className="flex min-h-0 min-w-0 flex-col rounded-xl bg-page">
      <div className="flex flex-wrap items-center justify-end gap-1.5 border-b py-2 pr-2 pl-4">
        <h3 className="min-w-32 flex-1 truncate font-display text-lg">{name}</h3>
        {isOwn && (
          <ConfirmButton key={name} confirmation="Delete it?" onConfirm={() => void remove()}>
            Delete
          </ConfirmButton>
        )}
        <Button icon={Copy} {...opens(draftOfSpellCopy)}>
          Copy
        </Button>
        <Button icon={Pencil} {...opens(isOwn ? draftOfOwnSpell : draftOfBundledSpell)}>
          Edit
        </Button>
        <Rejection message={rejection} className="w-full" />
      </div>
      <div
        key={name}
        role="group"
        aria-label="Spell"
        tabIndex={0}
        className="relative min-h-0 flex-1 space-y-3 overflow-y-auto p-4 -outline-offset-2!"
      >
        {isCurrent && <Rejection message={failure} />}
        {spell && <SpellText spell={spell} />}
        {spell && <InPlay spell={spell} />}
      </div>
    </section>
  );
}

function InPlay({ spell }: { spell: Spell }): ReactNode {
  const { forms = [], classes = [], note, isManual, isSecret, source } = spell;
  const lines = forms.flatMap(({ name, steps = [] }) =>
    steps.map(stepWords).flatMap((words) => (words ? [name ? `${name}: ${words}` : words] : [])),
  );
  const origin = [classes.map(capitalized).join(", "), source, isSecret && "Kept from players"];
  return (
    <div className="space-y-1.5 border-t pt-3 text-sm wrap-anywhere">
      {lines.map((line, place) => (
        <p key={place}>{line}</p>
      ))}
      {note && <p>{note}</p>}
      {isManual && (
        <p className="text-bloodied">
          Some of it is yours to apply. You see its text as it is cast.
        </p>
      )}
      <p className="text-muted">{origin.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
