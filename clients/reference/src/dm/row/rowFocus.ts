// Finds rows in the page, so that moving the focus through a long list renders nothing.

export function activeRow(): HTMLElement | null {
  return document.querySelector("[data-row][aria-current]");
}

export function focusedRow(): HTMLElement | null {
  return document.activeElement?.closest("[data-row]") ?? null;
}

/** Its own row, or its mob's. */
export function rowOf(combatantId: string): HTMLElement | null {
  const id = CSS.escape(combatantId);
  const own = document.querySelector(`[data-row="${id}"], [data-member="${id}"]`);
  return own?.closest("[data-row]") ?? null;
}

export function isEditingARow(): boolean {
  const editors = "[data-row] :is(input, [aria-haspopup][aria-expanded=true])";
  return document.querySelector(editors) !== null;
}

/** From outside the list, it starts at the active row or else the first. */
export function focusNeighbouringRow(direction: "next" | "previous"): void {
  const from = focusedRow();
  const row = from
    ? from[`${direction}ElementSibling`]
    : (activeRow() ?? document.querySelector("[data-row]"));
  if (row instanceof HTMLElement) row.focus();
}

/** Hands the focus on before a row goes, so that a keyboard keeps its place. */
export function leaveRow(combatantId: string): void {
  const row = rowOf(combatantId);
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  if (neighbour instanceof HTMLElement) neighbour.focus({ preventScroll: true });
}
