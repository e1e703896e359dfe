import { controlOf, queues, swallow } from "./controls";

/** An answer that comes sooner than this needs no mark, which would only flicker. */
export const PENDING_AFTER_MS = 400;

const waits = new WeakMap<Element, number>();
let latestPress: Event | undefined;

function controlBeingPressed(): Element | null {
  if (!latestPress || latestPress.eventPhase === Event.NONE) return null;
  return latestPress instanceof SubmitEvent ? latestPress.submitter : controlOf(latestPress);
}

/**
 * Call it while a press is being handled. Until the function that it returns is called, the pressed
 * control is marked as busy and takes no further press.
 */
export function holdPressedControl(): () => void {
  const control = controlBeingPressed();
  if (!control) return () => {};
  waits.set(control, (waits.get(control) ?? 0) + 1);
  const disables = control.matches("button:not([aria-disabled])") && !queues(control);
  if (disables) control.setAttribute("aria-disabled", "true");
  const mark = setTimeout(() => control.setAttribute("aria-busy", "true"), PENDING_AFTER_MS);

  return () => {
    clearTimeout(mark);
    if (disables) control.removeAttribute("aria-disabled");
    waits.set(control, waits.get(control)! - 1);
    if (!waits.get(control)) control.removeAttribute("aria-busy");
  };
}

export function watchPendingControls(): void {
  function notePress(event: Event): void {
    latestPress = event;
    const control = event.type === "click" ? controlOf(event) : null;
    if (control && waits.get(control) && !queues(control)) swallow(event);
  }
  for (const type of ["click", "change", "submit"]) window.addEventListener(type, notePress, true);
}
