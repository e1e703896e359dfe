import { useState, type ReactNode } from "react";

import { useDraft } from "../../drafts/useDraft";
import { ChooseFiles } from "../../files/ChooseFiles";
import { Button } from "../../forms/Button";
import { Rejection } from "../../rejections/Rejection";
import { useAttempt } from "../../rejections/useAttempt";
import { useConnection } from "../../table/useTable";
import { beyondFileAddress } from "./beyondLink";
import { FileSources } from "./FileSources";
import { ImportReview, type ReadCharacter } from "./ImportReview";
import { useArrivals } from "./useArrivals";

interface ImportPageProps {
  /** The party member that the file is for. Without it, the character's name decides. */
  combatantId?: string;
  onSaved: () => void;
}

interface ImportDraft {
  link: string;
  read?: ReadCharacter;
}

export function ImportPage({ combatantId, onSaved }: ImportPageProps): ReactNode {
  const connection = useConnection();
  const keptAs = `character-import:${combatantId ?? "new"}`;
  const [{ link, read }, setDraft, keeper] = useDraft<ImportDraft>(keptAs, { link: "" });
  const [typed, setTyped] = useState("");
  const { attempt, busy, rejection, dismiss } = useAttempt();

  function readFile(file: Blob): void {
    void attempt(async () => {
      const { character, sheet, imported } = await connection.readCharacter(file);
      setDraft((now) => ({ ...now, read: { character, sheet, imported } }));
      setTyped("");
    });
  }

  function readText(text: string): void {
    if (!beyondFileAddress(text)) return readFile(new Blob([text]));
    setDraft({ link: text.trim() });
    setTyped("");
    dismiss();
  }

  useArrivals((arrived) => (typeof arrived === "string" ? readText(arrived) : readFile(arrived)));

  const refusal = <Rejection message={rejection} onDismiss={dismiss} />;
  if (read) {
    return (
      <div className="space-y-4">
        {refusal}
        <ImportReview
          key={read.character.name}
          read={read}
          combatantId={combatantId}
          keeper={keeper}
          onBack={() => setDraft({ link })}
          onSaved={onSaved}
        />
      </div>
    );
  }
  return (
    <div className="space-y-4">
      <p className="text-sm text-muted">
        From D&D Beyond, Foundry, Avrae or Roundkeeper. You see the sheet before anything is saved.
      </p>
      <ChooseFiles
        variant="primary"
        size="large"
        className="w-full"
        disabled={busy}
        onChoose={([file]) => readFile(file)}
      >
        {busy ? "Reading…" : "Choose a file"}
      </ChooseFiles>
      <textarea
        rows={2}
        aria-label="Or paste the file's text"
        placeholder="Or paste the file's text"
        value={typed}
        className="field block w-full py-2"
        onChange={({ target }) => setTyped(target.value)}
      />
      {typed.trim() && (
        <Button className="w-full" disabled={busy} onClick={() => readText(typed)}>
          Read this text
        </Button>
      )}
      {refusal}
      <FileSources link={link} onLink={(to) => setDraft({ link: to })} />
    </div>
  );
}
