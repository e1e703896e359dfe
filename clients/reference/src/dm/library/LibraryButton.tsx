import { Library } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { Creature, ImportReport } from "../../../connection";
import { useDraft } from "../../controls/drafts/useDraft";
import { FileDrop } from "../../controls/files/FileDrop";
import { Dialog } from "../../controls/page/Dialog";
import { HeaderButton } from "../header/HeaderButton";
import type { CreatureDraft } from "./editor/creatureDraft";
import { CreatureEditor } from "./editor/CreatureEditor";
import { ImportPane } from "./import/ImportPane";
import { useImport } from "./import/useImport";
import { usePastedImport } from "./import/usePastedImport";
import { LibraryBrowser } from "./LibraryBrowser";
import { OWN_SHELF, showing } from "./useShelf";

/** A draft and an import are kept here, so closing the dialog to tend the fight loses nothing. */
export function LibraryButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [isImporting, setImporting] = useState(false);
  const [draft, setDraft] = useDraft<CreatureDraft | undefined>("creature", undefined);
  const [browsing, setBrowsing] = useState(OWN_SHELF);
  const importing = useImport(showImported);

  usePastedImport((text) => {
    openImport();
    importing.read(text);
  });

  function takeFiles(files: File[]): void {
    openImport();
    importing.add(files);
  }

  function openImport(): void {
    setOpen(true);
    setImporting(true);
  }

  function leaveImport(): void {
    importing.reset();
    setImporting(false);
  }

  function showImported({ creatures, problems }: ImportReport, words: string): void {
    const first = creatures.find(({ status }) => status !== "present");
    setBrowsing(showing(first?.id, words));
    // A report with problems stays, as the list of what to mend.
    if (first && problems.length === 0) leaveImport();
  }

  function leaveEditor(saved?: Creature): void {
    if (saved) setBrowsing(showing(saved.id, `Saved ${saved.name}.`));
    setDraft(undefined);
  }

  function close(): void {
    setOpen(false);
    setBrowsing(OWN_SHELF);
    const hasWork = importing.files.length > 0 || importing.text !== "";
    if (importing.isDone || !hasWork) leaveImport();
  }

  return (
    <>
      <HeaderButton action="library" icon={Library} onClick={() => setOpen(true)}>
        Library
      </HeaderButton>
      <FileDrop words="Drop files to import them" onDrop={takeFiles} />
      {isOpen && isImporting && (
        <Dialog title="Import" wide onClose={close}>
          <ImportPane importing={importing} onLeave={leaveImport} onClose={close} />
        </Dialog>
      )}
      {isOpen && !isImporting && draft && (
        <Dialog title={draft.isOwn ? "Edit creature" : "New creature"} full onClose={close}>
          <CreatureEditor
            draft={draft}
            onChange={(change) => setDraft((now) => now && { ...change(now), isChanged: true })}
            onDone={leaveEditor}
          />
        </Dialog>
      )}
      {isOpen && !isImporting && !draft && (
        <Dialog title="Library" full onClose={close}>
          <LibraryBrowser
            browsing={browsing}
            onBrowse={setBrowsing}
            onEdit={setDraft}
            onImport={openImport}
            onDeployed={close}
          />
        </Dialog>
      )}
    </>
  );
}
