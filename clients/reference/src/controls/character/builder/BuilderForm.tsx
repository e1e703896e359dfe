import { useEffect, useState, type ReactNode } from "react";

import type { CharacterOptions, Ruleset } from "../../../../connection";
import { api } from "../../api";
import { Button } from "../../forms/Button";
import { Rejection } from "../../rejections/Rejection";
import { useAttempt } from "../../rejections/useAttempt";
import { useCommand } from "../../table/useCommand";
import { useCombatant, useView } from "../../table/useTable";
import { KeyFigures } from "../sheet/KeyFigures";
import { blankDraft, characterOf, draftOf, formLabel, nextStep, type Draft } from "./draft";
import { GearFields } from "./GearFields";
import { OriginFields } from "./OriginFields";
import { ReplacedFigures } from "./ReplacedFigures";
import { ScoreFields } from "./ScoreFields";
import { SkillFields } from "./SkillFields";
import { UploadButton } from "./UploadButton";
import { usePreview } from "./usePreview";

// A stray tap outside the dialog must not cost a half-built character.
const unfinished = new Map<Ruleset, Partial<Draft>>();

export interface BuilderFormProps {
  options: CharacterOptions;
  /** The party member to edit, or to give a sheet. Without it, a new one is made. */
  combatantId?: string;
  onSaved: () => void;
}

export function BuilderForm({ options, combatantId, onSaved }: BuilderFormProps): ReactNode {
  const ruleset = useView((view) => view.ruleset);
  const stored = useView((view) => view.characters[combatantId ?? ""]?.character);
  const name = useCombatant(combatantId)?.name ?? "";
  // Only the changes are held, so a level or XP gained in the meantime isn't written over.
  const [changes, setChanges] = useState(() => (combatantId ? {} : unfinished.get(ruleset)) ?? {});
  const base = stored ? draftOf(stored) : blankDraft(options, ruleset, changes.class);
  const draft: Draft = { ...base, name, ...changes };
  const step = nextStep(draft, options);
  const { preview, trouble } = usePreview(step ? undefined : draft);
  const sender = useCommand(formLabel);
  const saving = useAttempt(formLabel);

  useEffect(() => {
    if (!combatantId) unfinished.set(ruleset, changes);
  }, [combatantId, ruleset, changes]);

  function onChange(more: Partial<Draft>): void {
    setChanges((before) => ({ ...before, ...more }));
    saving.dismiss();
    sender.dismiss();
  }

  async function save(): Promise<void> {
    if (step) throw new Error(step);
    const character = characterOf(draft);
    if (!character.name) throw new Error("Give the character a name.");
    if (changes.xp === undefined) delete character.xp;
    if (draft.method === "points") {
      const { pointsSpent = 0 } = await api.previewCharacter(character);
      const { budget } = options.fifthEdition.pointBuy;
      if (pointsSpent > budget) {
        throw new Error(`That is ${pointsSpent} points of ${budget}. Lower a score, or type them.`);
      }
    }
    const isSaved = await sender.send(
      combatantId
        ? { type: "EditCharacter", combatantId, character }
        : { type: "CreateCharacter", character },
    );
    if (!isSaved) return;
    if (!combatantId) unfinished.delete(ruleset);
    onSaved();
  }

  const isHpToBeRolled = draft.ruleset !== "5e" && !preview?.character.rolledHp;
  const fields = { draft, options, onChange };
  return (
    <div className="space-y-5 **:scroll-mb-44">
      <div className="flex flex-wrap justify-between gap-2">
        <UploadButton onRead={(character) => onChange(draftOf(character))} />
        {Object.keys(changes).length > 0 && (
          <Button variant="ghost" onClick={() => setChanges({})}>
            Start over
          </Button>
        )}
      </div>
      <OriginFields {...fields} />
      <ScoreFields {...fields} preview={preview} />
      <SkillFields {...fields} />
      <GearFields {...fields} sheet={preview?.sheet} />
      <section
        aria-label="Preview"
        className="sticky bottom-0 -mx-5 -mb-5 flex flex-wrap items-center gap-x-3 gap-y-2 border-t
          bg-raised px-5 py-3"
      >
        <Rejection message={saving.rejection ?? sender.rejection ?? trouble} className="w-full" />
        {combatantId && !stored && preview && (
          <ReplacedFigures
            combatantId={combatantId}
            sheet={preview.sheet}
            isHpToBeRolled={isHpToBeRolled}
          />
        )}
        <div className="min-w-0 flex-1">
          {step && <p className="text-sm text-muted">{step}</p>}
          {preview && <KeyFigures sheet={preview.sheet} isHpToBeRolled={isHpToBeRolled} />}
        </div>
        <Button
          variant="primary"
          size="large"
          disabled={saving.busy}
          onClick={() => void saving.attempt(save)}
        >
          Save
        </Button>
      </section>
    </div>
  );
}
