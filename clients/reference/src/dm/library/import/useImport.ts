import { useRef, useState } from "react";

import type { ImportReport } from "../../../../connection";
import { transfers } from "../../../controls/files/transfers";
import { inWords } from "../../../controls/rejections/inWords";
import { useDmAccess } from "../../dmAccess";
import { outcomeWords } from "./reportWords";

interface ImportState {
  files: File[];
  /** What is in the paste box. It stays, to be mended if the preview finds fault with it. */
  text: string;
  keepsDifferent: boolean;
  rowsAreParty: boolean;
  /** The request that is under way, and how much of it has been sent. */
  upload?: { isPreview: boolean; fraction: number };
  report?: ImportReport;
  /** The report tells what was stored, not what would be. */
  isDone: boolean;
  /** The files may hold a spreadsheet whose rows could be read either way. */
  offersParty: boolean;
  failure?: string;
}

export interface Importing extends ImportState {
  add(files: File[]): void;
  remove(file: File): void;
  setText(text: string): void;
  read(text: string): void;
  setKeepsDifferent(keeps: boolean): void;
  setRowsAreParty(areParty: boolean): void;
  /** Asks for the preview again, after a failure. */
  retry(): void;
  confirm(): void;
  /** Returns to choosing files, with the pasted text as it was. */
  back(): void;
  reset(): void;
}

const FRESH: ImportState = {
  files: [],
  text: "",
  keepsDifferent: false,
  rowsAreParty: false,
  isDone: false,
  offersParty: false,
};

// A bare list of names is recognised only once it is said to be the party.
function mayHoldParty({ formats, hasSpreadsheet, creatures, party }: ImportReport): boolean {
  if (formats.length === 0) return true;
  return hasSpreadsheet && (creatures.length > 0 || party.length === 0);
}

/** The server keeps nothing between a preview and its confirmation, so each sends the files. */
export function useImport(onStored: (report: ImportReport, words: string) => void): Importing {
  const { token, tableId } = useDmAccess();
  const [state, setState] = useState(FRESH);
  const running = useRef<AbortController>(undefined);
  const update = (changes: Partial<ImportState>): void =>
    setState((now) => ({ ...now, ...changes }));

  function restart(from: ImportState): AbortSignal {
    running.current?.abort();
    running.current = new AbortController();
    setState(from);
    return running.current.signal;
  }

  async function send(next: ImportState, isPreview: boolean): Promise<void> {
    const signal = restart({ ...next, failure: undefined, upload: { isPreview, fraction: 0 } });
    const onProgress = (fraction: number): void => update({ upload: { isPreview, fraction } });
    const choices = { preview: isPreview, keep: next.keepsDifferent, party: next.rowsAreParty };
    try {
      const watch = { onProgress, signal };
      const report = await transfers.importFiles(token, tableId, next.files, choices, watch);
      if (signal.aborted) return;
      const offersParty = next.offersParty || mayHoldParty(report);
      update({ report, offersParty, isDone: !isPreview, upload: undefined });
      if (!isPreview) onStored(report, outcomeWords(report, next.keepsDifferent, true));
    } catch (error) {
      if (!signal.aborted) update({ failure: inWords(error), upload: undefined });
    }
  }

  const back = (): void => void restart({ ...FRESH, text: state.isDone ? "" : state.text });

  function preview(changes: Partial<ImportState>): void {
    if (state.upload?.isPreview === false) return;
    const next = { ...(state.isDone ? FRESH : state), ...changes, report: undefined };
    if (next.files.length === 0) back();
    else void send(next, true);
  }

  function add(files: File[], text = state.isDone ? "" : state.text): void {
    const earlier = state.isDone ? [] : state.files;
    // A mended file, chosen again, takes its old self's place.
    const others = earlier.filter(({ name }) => !files.some((file) => file.name === name));
    preview({ files: [...others, ...files], text });
  }

  return {
    ...state,
    add,
    back,
    remove: (file) => preview({ files: state.files.filter((each) => each !== file) }),
    setText: (text) => update({ text }),
    read: (text) => add([new File([text], "Pasted text")], text),
    setKeepsDifferent: (keepsDifferent) => update({ keepsDifferent }),
    setRowsAreParty: (rowsAreParty) => preview({ rowsAreParty }),
    retry: () => preview({}),
    confirm: () => void send(state, false),
    reset: () => void restart(FRESH),
  };
}
