import { useId, type ClipboardEvent, type ReactNode } from "react";

import { ChooseFiles } from "../../../controls/files/ChooseFiles";
import { Button } from "../../../controls/forms/Button";
import type { Importing } from "./useImport";

interface ImportSourcesProps {
  importing: Importing;
  onLeave: () => void;
}

/** The first step of an import: files, or pasted text. */
export function ImportSources({ importing, onLeave }: ImportSourcesProps): ReactNode {
  const textId = useId();

  // Pasting into text that is already there is mending it, and more may follow.
  function readAtOnce(event: ClipboardEvent): void {
    const text = event.clipboardData.getData("text/plain");
    if (importing.text.trim() || !text.trim()) return;
    event.preventDefault();
    importing.read(text);
  }

  return (
    <div className="space-y-4">
      <div className="space-y-3 rounded-xl border border-dashed border-line-strong p-6 text-center">
        <p>Drop files here, as many as you like</p>
        <ChooseFiles multiple onChoose={importing.add}>
          Choose files
        </ChooseFiles>
        <p className="text-sm text-balance text-muted">
          5etools, Improved Initiative, Open5e, 5e-bits, Tetra-cube, CSV and TSV, or a Roundkeeper
          library. You see what was read before anything is added.
        </p>
      </div>
      <div>
        <label htmlFor={textId} className="mb-1 block text-sm text-muted">
          Or paste a stat block, or rows from a spreadsheet
        </label>
        <textarea
          id={textId}
          data-autofocus
          autoFocus
          rows={8}
          spellCheck={false}
          value={importing.text}
          className="field block w-full py-2 pointer-fine:text-sm"
          onPaste={readAtOnce}
          onChange={({ target }) => importing.setText(target.value)}
        />
      </div>
      <div className="flex justify-between gap-2">
        <Button variant="ghost" onClick={onLeave}>
          Cancel
        </Button>
        <Button
          variant="primary"
          disabled={!importing.text.trim()}
          onClick={() => importing.read(importing.text)}
        >
          Read the text
        </Button>
      </div>
    </div>
  );
}
