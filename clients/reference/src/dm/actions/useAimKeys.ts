import { useEffect } from "react";

import { useSteadyListener } from "../../controls/page/useSteadyListener";
import { useAiming } from "./aiming";

const AIMING = "[aria-label=Aiming]";

/** Escape gives the aim up. Enter sends it, and Space picks the row that the arrows reached. */
export function useAimKeys(isReady: boolean): void {
  const { send, cancel } = useAiming();

  const handle = useSteadyListener((event: KeyboardEvent) => {
    const { key, repeat } = event;
    const target = event.target as HTMLElement;
    if (document.querySelector("dialog[open]") || target.closest("[role=dialog]")) return;
    if (target.matches("input, textarea, select") && !target.closest(AIMING)) return;
    const onRow = target.matches("[data-row]")
      ? target.querySelector<HTMLElement>("[data-aim-target]")
      : null;

    let act: (() => void) | undefined;
    if (key === "Escape") act = cancel;
    else if (key === "Enter" && isReady && !target.matches("[data-cancels]")) act = send;
    else if ((key === "Enter" || key === " ") && onRow) act = () => onRow.click();
    if (!act) return;
    event.preventDefault();
    if (!repeat) act();
  });

  // It listens ahead of the table's shortcuts, for which Escape closes the panel.
  useEffect(() => {
    document.addEventListener("keydown", handle, true);
    return () => document.removeEventListener("keydown", handle, true);
  }, [handle]);
}
