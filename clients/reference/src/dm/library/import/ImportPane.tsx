import { useEffect, useRef, type ReactNode } from "react";

import { UploadProgress } from "../../../controls/files/UploadProgress";
import { Button } from "../../../controls/forms/Button";
import { Checkbox } from "../../../controls/forms/Checkbox";
import { Rejection } from "../../../controls/rejections/Rejection";
import { counted } from "../counted";
import { ChosenFiles } from "./ChosenFiles";
import { ImportSources } from "./ImportSources";
import { ReportDetails } from "./ReportDetails";
import { changeCount, countOf, outcomeWords } from "./reportWords";
import type { Importing } from "./useImport";

interface ImportPaneProps {
  importing: Importing;
  /** Goes on to the library. */
  onLeave: () => void;
  onClose: () => void;
  /** For files that were dropped here and hold no creature. */
  onReadAsSpells?: () => void;
}

export function ImportPane(props: ImportPaneProps): ReactNode {
  const { importing, onLeave } = props;
  if (importing.files.length > 0) return <Review {...props} />;
  return <ImportSources importing={importing} onLeave={onLeave} />;
}

function Review({ importing, onLeave, onClose, onReadAsSpells }: ImportPaneProps): ReactNode {
  const { report, upload, isDone, keepsDifferent } = importing;
  const isStoring = upload?.isPreview === false;
  const isReady = !upload && !!report && (isDone || changeCount(report, keepsDifferent) > 0);
  const footer = useRef<HTMLDivElement>(null);
  const onward = useRef<HTMLButtonElement>(null);
  // Enter then goes on, unless the DM is in the middle of ticking a box.
  useEffect(() => {
    if (document.activeElement?.matches("input")) return;
    (isReady ? onward : footer).current?.focus({ preventScroll: true });
  }, [isReady]);

  return (
    <div className="space-y-4">
      {!isDone && <ChosenFiles importing={importing} disabled={isStoring} />}
      <div role="status">
        {report && <p className="font-semibold">{outcomeWords(report, keepsDifferent, isDone)}</p>}
        {report && report.formats.length > 0 && (
          <p className="text-sm text-muted">Recognised: {report.formats.join(", ")}</p>
        )}
      </div>
      {report && <ReportDetails report={report} keepsDifferent={keepsDifferent} isDone={isDone} />}
      <div
        ref={footer}
        tabIndex={-1}
        className="sticky bottom-0 -mx-5 -mb-5 space-y-2 border-t bg-surface px-5 py-3
          outline-none!"
      >
        {upload && (
          <UploadProgress
            fraction={upload.fraction}
            afterwards={isStoring ? "Adding them to your table…" : "Reading…"}
          />
        )}
        <Rejection message={importing.failure} />
        <div className="flex flex-wrap items-center justify-end gap-2">
          {!isDone && <Choices importing={importing} disabled={isStoring} />}
          <Button variant="ghost" disabled={isStoring} onClick={importing.back}>
            {isDone ? "Import more" : "Back"}
          </Button>
          {importing.failure && !report && <Button onClick={importing.retry}>Try again</Button>}
          {onReadAsSpells &&
            report &&
            !isDone &&
            report.creatures.length + report.party.length === 0 && (
              <Button onClick={onReadAsSpells}>Read as spells</Button>
            )}
          {!isDone && (
            <Button ref={onward} variant="primary" disabled={!isReady} onClick={importing.confirm}>
              Import
            </Button>
          )}
          {isDone && (
            <Button
              ref={onward}
              variant="primary"
              onClick={report?.creatures.length ? onLeave : onClose}
            >
              {report?.creatures.length ? "Open the library" : "Done"}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

interface ControlsProps {
  importing: Importing;
  disabled: boolean;
}

function Choices({ importing, disabled }: ControlsProps): ReactNode {
  const different = countOf(importing.report?.creatures ?? [], "different");
  return (
    <div className="mr-auto">
      {different > 0 && (
        <Checkbox
          label={`Keep my version of ${counted(different, "differing creature")}`}
          checked={importing.keepsDifferent}
          disabled={disabled}
          onChange={importing.setKeepsDifferent}
        />
      )}
      {importing.offersParty && (
        <Checkbox
          label="The rows are party members"
          checked={importing.rowsAreParty}
          disabled={disabled}
          onChange={importing.setRowsAreParty}
        />
      )}
    </div>
  );
}
