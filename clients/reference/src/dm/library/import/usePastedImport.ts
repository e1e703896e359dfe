import { useEffect } from "react";

import { useSteadyListener } from "../../../controls/page/useSteadyListener";

/** Text of several lines, pasted on the page or in a search box, is meant to be imported. */
export function usePastedImport(onPaste: (text: string) => void): void {
  const take = useSteadyListener(onPaste);
  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      const target = event.target as Element;
      if (target.matches("input:not([role=combobox], [type=checkbox]), textarea")) return;
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!text.trim().includes("\n")) return;
      event.preventDefault();
      take(text);
    }
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, [take]);
}
