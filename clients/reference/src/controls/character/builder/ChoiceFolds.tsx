import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";

import type { Answer, Choice } from "../../../../connection";
import { Button } from "../../forms/Button";
import { asAnswered, isOfSpells } from "../choices/answers";
import { ChoiceFold } from "../choices/ChoiceFold";
import type { SheetDraft } from "./useSheetDraft";

interface ChoiceFoldsProps {
  sheet: SheetDraft;
  choices?: Choice[];
  onAnswer: (answer: Answer) => void;
}

/** All that the rules let this character choose, but for spells, which have their own picker. */
export function ChoiceFolds({ sheet, choices = [], onAnswer }: ChoiceFoldsProps): ReactNode {
  // An imported character's figures already count what looks open, such as a score's increase.
  const isImported = sheet.draft.build?.importedFrom !== undefined;
  return (
    <>
      {choices
        .filter((choice) => !isOfSpells(choice))
        .map((choice) => (
          <ChoiceFold
            key={choice.id}
            choice={asAnswered(choice, sheet.edit.wishes?.answers)}
            isQuiet={isImported}
            onAnswer={onAnswer}
          />
        ))}
      {!isImported && choices.some(({ suggested }) => suggested.length > 0) && (
        <Button icon={Sparkles} className="mb-3 w-full" onClick={() => sheet.suggest("open")}>
          Choose what is open for me
        </Button>
      )}
    </>
  );
}
