import type { ReactNode } from "react";

import type { CharacterOptions, Command } from "../../../../connection";
import { api } from "../../api";
import { BothVersions } from "../../drafts/BothVersions";
import { useDraft } from "../../drafts/useDraft";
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
import {
  combined,
  inPlaceOf,
  isEditedElsewhere,
  sheetDifferences,
  withProgressOf,
  type SheetEdit,
} from "./sheetEdit";
import { SkillFields } from "./SkillFields";
import { SpellFields } from "./SpellFields";
import { UploadButton } from "./UploadButton";
import { usePreview } from "./usePreview";

export interface BuilderFormProps {
  options: CharacterOptions;
  /** The party member to edit, or to give a sheet. Without it, a new one is made. */
  combatantId?: string;
  onSaved: () => void;
}

export function BuilderForm({ options, combatantId, onSaved }: BuilderFormProps): ReactNode {
  const ruleset = useView((view) => view.ruleset);
  const edition = useView(({ settings }) =>
    ruleset === "5e" && settings?.edition === "2024" ? ("2024" as const) : undefined,
  );
  const stored = useView((view) => view.characters[combatantId ?? ""]?.character);
  // A player is shown the combatant under its cover name, which must never reach the sheet.
  const shownName = useCombatant(combatantId)?.name;
  const name = stored?.name ?? shownName ?? "";
  const keptAs = `character:${ruleset}:${combatantId ?? "new"}`;
  const [edit, setEdit, keeper] = useDraft<SheetEdit>(keptAs, { changes: {} });
  const { changes, began } = edit;
  const isChanged = Object.keys(changes).length > 0;
  const origin = isChanged ? began && withProgressOf(stored ?? began, began) : stored;
  const base = origin
    ? draftOf(origin)
    : { ...blankDraft(options, ruleset, changes.class), edition };
  const draft: Draft = { ...base, name, ...changes };
  const theirs = stored && { ...draftOf(stored), name };
  const disputed =
    theirs && isChanged && isEditedElsewhere(edit, stored) ? sheetDifferences(theirs, draft) : [];
  const step = nextStep(draft, options);
  const { preview, trouble } = usePreview(step ? undefined : draft);
  const sender = useCommand(formLabel);
  const saving = useAttempt(formLabel);

  function onChange(more: Partial<Draft>): void {
    setEdit((now) => ({ changes: { ...now.changes, ...more }, began: isChanged ? began : stored }));
    saving.dismiss();
    sender.dismiss();
  }

  async function save(chosen: Draft): Promise<void> {
    if (step) throw new Error(step);
    const character = inPlaceOf(stored, characterOf(chosen));
    if (!character.name) throw new Error("Give the character a name.");
    if (changes.xp === undefined) delete character.xp;
    if (chosen.method === "points") {
      const { pointsSpent = 0 } = await api.previewCharacter(character);
      const { budget } = options.fifthEdition.pointBuy;
      if (pointsSpent > budget) {
        throw new Error(`That is ${pointsSpent} points of ${budget}. Lower a score, or type them.`);
      }
    }
    const command: Command = combatantId
      ? { type: "EditCharacter", combatantId, character, was: stored }
      : { type: "CreateCharacter", character };
    if (!(await sender.send(keeper.sendingAs(command)))) return;
    keeper.discard();
    onSaved();
  }

  function startOver(): void {
    keeper.discard();
    sender.dismiss();
  }

  const saveAs = (chosen: Draft): void => void saving.attempt(() => save(chosen));
  const isHpToBeRolled = draft.ruleset !== "5e" && !preview?.character.rolledHp;
  const fields = { draft, options, onChange };
  return (
    <div className="space-y-5 **:scroll-mb-44">
      <div className="flex flex-wrap justify-between gap-2">
        <UploadButton onRead={(character) => onChange(draftOf(character))} />
        {isChanged && (
          <Button variant="ghost" onClick={startOver}>
            Start over
          </Button>
        )}
      </div>
      <OriginFields {...fields} />
      <ScoreFields {...fields} preview={preview} />
      <SkillFields {...fields} />
      {draft.ruleset === "5e" && <SpellFields {...fields} sheet={preview?.sheet} />}
      <GearFields {...fields} sheet={preview?.sheet} />
      <section
        aria-label="Preview"
        className="sticky bottom-0 -mx-5 -mb-5 flex flex-wrap items-center gap-x-3 gap-y-2 border-t
          bg-raised px-5 py-3"
      >
        {stored && disputed.length > 0 && !saving.busy && (
          <BothVersions
            what="this sheet"
            differences={disputed}
            className="w-full"
            onKeepMine={() => saveAs(draft)}
            onTakeTheirs={startOver}
            onCombine={() => setEdit(combined(edit, stored))}
          />
        )}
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
          disabled={saving.busy || disputed.length > 0}
          onClick={() => saveAs(draft)}
        >
          Save
        </Button>
      </section>
    </div>
  );
}
