import { useRef, type ReactNode } from "react";

import type { CharacterOptions, Command } from "../../../../connection";
import { api } from "../../api";
import { BothVersions } from "../../drafts/BothVersions";
import { Button } from "../../forms/Button";
import { NameField } from "../../forms/NameField";
import { Rejection } from "../../rejections/Rejection";
import { useAttempt } from "../../rejections/useAttempt";
import { useCommand } from "../../table/useCommand";
import { Fold } from "../fields/Fold";
import { Footer } from "../fields/Footer";
import { KeyFigures } from "../sheet/KeyFigures";
import { ChoiceFolds } from "./ChoiceFolds";
import { DetailFolds } from "./DetailFolds";
import { originDigest } from "./digests";
import { changed, characterOf, labelIn, nextStep } from "./draft";
import { OriginFields } from "./OriginFields";
import { ReplacedFigures } from "./ReplacedFigures";
import { changesBetween, inPlaceOf } from "./sheetEdit";
import { usePreview } from "./usePreview";
import { useSheetDraft } from "./useSheetDraft";

export interface BuilderFormProps {
  options: CharacterOptions;
  /** The party member to edit, or to give a sheet. Without it, a new one is made. */
  combatantId?: string;
  onSaved: () => void;
}

export function BuilderForm({ options, combatantId, onSaved }: BuilderFormProps): ReactNode {
  const sheet = useSheetDraft(options, combatantId);
  const { draft, edit, stored, disputed, keeper } = sheet;
  const step = nextStep(draft);
  const { preview, trouble } = usePreview(step ? undefined : draft, edit.wishes, sheet.takeGranted);
  const labelOf = (field: string): string | undefined => labelIn(draft, field);
  const sender = useCommand(labelOf);
  const saving = useAttempt(labelOf);
  const nameInput = useRef<HTMLInputElement>(null);
  const is5e = draft.ruleset === "5e";

  /** A refusal is about the draft as it was. */
  function afresh<Change>(act: (change: Change) => void): (change: Change) => void {
    return (change) => {
      act(change);
      saving.dismiss();
      sender.dismiss();
    };
  }

  async function save(): Promise<void> {
    if (step) throw new Error(step);
    let typed = characterOf(draft);
    if (!typed.name) {
      nameInput.current?.focus();
      throw new Error("Give the character a name.");
    }
    if (edit.wishes || draft.method === "points") {
      const { character, pointsSpent = 0 } = await api.previewCharacter(typed, edit.wishes);
      const { budget } = options.fifthEdition.pointBuy;
      if (draft.method === "points" && pointsSpent > budget) {
        throw new Error(`That is ${pointsSpent} points of ${budget}. Lower a score, or type them.`);
      }
      typed = characterOf(changed(draft, changesBetween(typed, character, draft.method)));
    }
    const character = inPlaceOf(stored, typed);
    if (edit.changes.xp === undefined) delete character.xp;
    const command: Command = combatantId
      ? { type: "EditCharacter", combatantId, character, was: stored }
      : { type: "CreateCharacter", character };
    if (!(await sender.send(keeper.sendingAs(command)))) return;
    keeper.discard();
    onSaved();
  }

  const startOver = (): void => afresh<void>(keeper.discard)();
  const trySaving = (): void => void saving.attempt(save);
  // The footer has room for only the main figures.
  const figures = preview && !trouble ? { ...preview.sheet, fifthEdition: undefined } : undefined;
  const isHpToBeRolled = !is5e && !preview?.character.rolledHp;
  const fields = { draft, options, preview, onChange: afresh(sheet.change) };
  const origin = <OriginFields {...fields} onChange={afresh(sheet.changeOrigin)} />;
  // In 5e they wait for the choices, which would push them from under a finger.
  const hasDetails = !is5e || preview || trouble;
  return (
    <div className="space-y-5 **:scroll-mb-44">
      <NameField ref={nameInput} label="Name" value={draft.name} onChange={afresh(sheet.rename)} />
      {!stored && origin}
      {(stored || hasDetails) && (
        <fieldset disabled={edit.wishes?.suggest === "all" && !trouble} className="min-w-0">
          {!stored && is5e && (
            <p className="mb-3 text-sm text-muted">
              The rest is chosen for you. Change any of it now, or later under Edit.
            </p>
          )}
          {stored && (
            <Fold
              title={`${is5e ? "Species" : "Race"}, class and level`}
              digest={originDigest(fields)}
            >
              {origin}
            </Fold>
          )}
          <ChoiceFolds sheet={sheet} choices={preview?.choices} onAnswer={afresh(sheet.answer)} />
          {hasDetails && <DetailFolds {...fields} isNew={!stored} />}
        </fieldset>
      )}
      {sheet.isChanged && (
        <div className="flex flex-wrap justify-end gap-2">
          {is5e && !stored && edit.isTailored && !step && (
            <Button variant="ghost" onClick={() => sheet.suggest("all")}>
              Back to the suggestions
            </Button>
          )}
          <Button variant="ghost" onClick={startOver}>
            Start over
          </Button>
        </div>
      )}
      <Footer label="Preview">
        {disputed.length > 0 && !saving.busy && (
          <BothVersions
            what="this sheet"
            differences={disputed}
            className="w-full"
            onKeepMine={trySaving}
            onTakeTheirs={startOver}
            onCombine={sheet.combine}
          />
        )}
        <Rejection message={saving.rejection ?? sender.rejection ?? trouble} className="w-full" />
        {combatantId && !stored && figures && (
          <ReplacedFigures
            combatantId={combatantId}
            sheet={figures}
            isHpToBeRolled={isHpToBeRolled}
          />
        )}
        <div className="min-w-0 flex-1">
          {step && <p className="text-sm text-muted">{step}</p>}
          {figures && <KeyFigures sheet={figures} isHpToBeRolled={isHpToBeRolled} />}
        </div>
        <Button
          variant="primary"
          size="large"
          disabled={saving.busy || disputed.length > 0}
          onClick={trySaving}
        >
          Save
        </Button>
      </Footer>
    </div>
  );
}
