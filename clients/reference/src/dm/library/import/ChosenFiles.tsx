import { X } from "lucide-react";
import type { ReactNode } from "react";

import { ChooseFiles } from "../../../controls/files/ChooseFiles";
import { CHIP } from "../../forms/TargetName";
import type { Importing } from "./useImport";

interface ChosenFilesProps {
  importing: Pick<Importing, "files" | "add" | "remove">;
  disabled: boolean;
}

export function ChosenFiles({ importing, disabled }: ChosenFilesProps): ReactNode {
  return (
    <div role="group" aria-label="Files" className="flex items-start gap-2">
      {/* Its height cuts through a row, which shows that it scrolls. */}
      <div className="-m-1 flex max-h-24 min-w-0 flex-1 flex-wrap gap-1.5 overflow-y-auto p-1">
        {importing.files.map((file, place) => (
          <button
            key={place}
            type="button"
            aria-label={`Leave out ${file.name}`}
            disabled={disabled}
            className={CHIP}
            onClick={() => importing.remove(file)}
          >
            <span className="truncate">{file.name}</span>
            <X aria-hidden className="size-3.5 shrink-0 text-muted" />
          </button>
        ))}
      </div>
      <ChooseFiles multiple size="small" disabled={disabled} onChoose={importing.add}>
        Add files
      </ChooseFiles>
    </div>
  );
}
