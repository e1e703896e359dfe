import { Bookmark, Trash2 } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { inWords } from "../../controls/rejections/inWords";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";
import { Toggle } from "../forms/Toggle";
import { termsOf, withSaved, type EffectDraft } from "./effectDraft";

interface SavedEffectsProps {
  draft: EffectDraft;
  onChange: (draft: EffectDraft) => void;
}

/** A saved effect fills the form in with one press, and the form can be saved as one. */
export function SavedEffects({ draft, onChange }: SavedEffectsProps): ReactNode {
  const saved = Object.values(useView((view) => view.savedEffects) ?? {});
  const { send, refuse, rejection, dismiss } = useRefusableCommand();
  const name = draft.name.trim();

  function save(): void {
    try {
      const { condition, rounds, saveToEnd, rules } = termsOf(draft);
      void send({ type: "SaveEffect", name, condition, rounds, saveToEnd, rules });
    } catch (reason) {
      refuse(inWords(reason));
    }
  }

  return (
    <div role="group" aria-label="Saved effects" className="flex flex-wrap items-center gap-1">
      {saved.map((effect) => (
        <Toggle
          key={effect.id}
          isOn={effect.id === name}
          onClick={() => onChange(withSaved(draft, effect))}
        >
          {effect.id}
        </Toggle>
      ))}
      <span className="ml-auto flex">
        {saved.some(({ id }) => id === name) && (
          <Button
            variant="ghost"
            size="small"
            icon={Trash2}
            onClick={() => send({ type: "DeleteSavedEffect", name })}
          >
            Forget it
          </Button>
        )}
        <Button variant="ghost" size="small" icon={Bookmark} disabled={!name} onClick={save}>
          Save for reuse
        </Button>
      </span>
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </div>
  );
}
