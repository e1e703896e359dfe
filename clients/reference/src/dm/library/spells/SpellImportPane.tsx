import { useEffect, useRef, type ReactNode } from "react";

import type { SpellImportRow } from "../../../../connection";
import { ChooseFiles } from "../../../controls/files/ChooseFiles";
import { UploadProgress } from "../../../controls/files/UploadProgress";
import { Button } from "../../../controls/forms/Button";
import { Rejection } from "../../../controls/rejections/Rejection";
import { levelWords } from "../../../controls/spells/spellWords";
import { CreatureName } from "../CreatureName";
import { ChosenFiles } from "../import/ChosenFiles";
import { inOrder, LongList, Problems, STATUS_COLORS } from "../import/ReportLists";
import { spellImportWords } from "./spellImportWords";
import type { SpellImporting } from "./useSpellImport";

interface SpellImportPaneProps {
  importing: SpellImporting;
  /** Goes on to the spells. */
  onLeave: () => void;
}

export function SpellImportPane({ importing, onLeave }: SpellImportPaneProps): ReactNode {
  const { files, report, upload, isDone, failure } = importing;
  const isStoring = upload?.isPreview === false;
  const isReady = !upload && !!report?.spells.some(({ status }) => status !== "present");
  const onward = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isReady) onward.current?.focus({ preventScroll: true });
  }, [isReady]);

  return (
    <div className="space-y-4">
      {files.length === 0 && (
        <div
          className="space-y-3 rounded-xl border border-dashed border-line-strong
          p-6 text-center"
        >
          <p>Drop 5etools spell files here</p>
          <ChooseFiles multiple data-autofocus onChoose={importing.add}>
            Choose files
          </ChooseFiles>
          <p className="text-sm text-balance text-muted">
            Each spell keeps its whole text. One with a bundled spell's name also takes that one's
            rules. You see what was read before anything is added.
          </p>
        </div>
      )}
      {files.length > 0 && !isDone && <ChosenFiles importing={importing} disabled={isStoring} />}
      <p role="status" className="font-semibold">
        {report && spellImportWords(report, isDone)}
      </p>
      {report && <Problems problems={report.problems} />}
      {report && (
        <LongList
          title="Spells"
          items={inOrder(report.spells)}
          show={(row) => <Row row={row} isDone={isDone} />}
        />
      )}
      <div className="sticky bottom-0 -mx-5 -mb-5 space-y-2 border-t bg-surface px-5 py-3">
        {upload && (
          <UploadProgress
            fraction={upload.fraction}
            afterwards={isStoring ? "Adding them to your table…" : "Reading…"}
          />
        )}
        <Rejection message={failure} />
        <div className="flex flex-wrap justify-end gap-2">
          {!isDone && (
            <Button variant="ghost" disabled={isStoring} onClick={onLeave}>
              Cancel
            </Button>
          )}
          {failure && !report && <Button onClick={importing.retry}>Try again</Button>}
          <Button
            ref={onward}
            variant="primary"
            disabled={!isReady && !isDone}
            onClick={isDone ? onLeave : importing.confirm}
          >
            {isDone ? "Open the spells" : "Import"}
          </Button>
        </div>
      </div>
    </div>
  );
}

function Row({ row, isDone }: { row: SpellImportRow; isDone?: boolean }): ReactNode {
  const { name, level, edition, source, status, isAutomated } = row;
  const statusWords = {
    different: isDone ? "Replaced yours" : "Differs: replaces yours",
    added: isDone ? "Added" : "New",
    present: "Already there",
  };
  const facts = [levelWords(level), edition, isAutomated ? "bundled rules" : "yours to apply"];
  return (
    <>
      <CreatureName name={name} source={source} />{" "}
      <span className="shrink-0 self-center text-xs text-muted max-sm:hidden">
        {facts.filter(Boolean).join(" · ")}
      </span>{" "}
      <span className={`shrink-0 text-right sm:w-40 ${STATUS_COLORS[status]}`}>
        {statusWords[status]}
      </span>
    </>
  );
}
