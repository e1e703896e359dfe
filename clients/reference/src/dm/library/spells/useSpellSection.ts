import { useState } from "react";

import type { Spell, SpellImportReport } from "../../../../connection";
import { useDraft } from "../../../controls/drafts/useDraft";
import type { SpellDraft } from "./editor/spellDraft";
import { spellImportWords } from "./spellImportWords";
import { ALL_SPELLS, showingOwn, type SpellBrowsing } from "./spellShelf";
import { useSpellImport, type SpellImporting } from "./useSpellImport";

/** The library's spells. It is held outside the dialog, so closing that loses no work. */
export interface SpellSection {
  browsing: SpellBrowsing;
  browse(browsing: SpellBrowsing): void;
  draft?: SpellDraft;
  edit(draft: SpellDraft): void;
  leaveEditor(saved?: Spell): void;
  /** Absent unless an import is shown. */
  importing?: SpellImporting;
  openImport(files?: File[]): void;
  leaveImport(): void;
  close(): void;
}

export function useSpellSection(): SpellSection {
  const [browsing, browse] = useState(ALL_SPELLS);
  const [draft, edit] = useDraft<SpellDraft | undefined>("spell", undefined);
  const [isImporting, setImporting] = useState(false);
  const importing = useSpellImport(showImported);

  function leaveImport(): void {
    importing.reset();
    setImporting(false);
  }

  function showImported(report: SpellImportReport): void {
    const first = report.spells.find(({ status }) => status !== "present");
    browse(showingOwn(first, spellImportWords(report, true)));
    // A report with problems stays, as the list of what to mend.
    if (report.problems.length === 0) leaveImport();
  }

  return {
    browsing,
    browse,
    draft,
    edit,
    leaveEditor(saved) {
      if (saved) browse(showingOwn(saved, `Saved ${saved.name}.`));
      edit(undefined);
    },
    importing: isImporting ? importing : undefined,
    openImport(files) {
      setImporting(true);
      if (files) importing.add(files);
    },
    leaveImport,
    close() {
      browse({ ...ALL_SPELLS, shelf: browsing.shelf === "own" ? undefined : browsing.shelf });
      if (importing.isDone || importing.files.length === 0) leaveImport();
    },
  };
}
