import { Download, Pencil } from "lucide-react";
import type { ReactNode } from "react";

import type { CharacterView } from "../../../../connection";
import { api } from "../../api";
import { saveFile } from "../../files/saveFile";
import { IconButton } from "../../forms/Button";
import { Rejection } from "../../rejections/Rejection";
import { useAttempt } from "../../rejections/useAttempt";
import { BuilderButton } from "../BuilderButton";
import type { HeldCharacter } from "../heldCharacter";
import { lineageWords, xpWords } from "../lineage";

export function Lineage({ held: { character, sheet } }: { held: CharacterView }): ReactNode {
  return (
    <p className="min-w-40 flex-1 text-sm wrap-anywhere">
      {lineageWords(sheet)}{" "}
      <span className="block text-xs text-muted">{xpWords(character.xp, sheet)}</span>
    </p>
  );
}

/** Who the character is, and the ways to change it or take it along. */
export function SheetHeading({ combatantId, held }: HeldCharacter): ReactNode {
  const { attempt, busy, rejection, dismiss } = useAttempt();

  async function download(): Promise<void> {
    const file = await api.characterFile(held.character);
    saveFile(`${held.character.name}.json`, file, "application/json");
  }

  return (
    <div className="flex flex-wrap items-center gap-1">
      <Lineage held={held} />
      <BuilderButton combatantId={combatantId} variant="ghost" icon={Pencil} className="px-2!">
        Edit
      </BuilderButton>
      <IconButton
        label="Download"
        title="Download"
        icon={Download}
        disabled={busy}
        onClick={() => void attempt(download)}
      />
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </div>
  );
}
