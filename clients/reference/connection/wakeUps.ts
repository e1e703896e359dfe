/** Calls `wake` when a page comes back to life or to the network. Does nothing outside a page. */
export function onWakeUp(wake: () => void): () => void {
  if (typeof document === "undefined") return () => {};

  const wakeIfVisible = (): void => {
    if (document.visibilityState === "visible") wake();
  };
  document.addEventListener("visibilitychange", wakeIfVisible);
  window.addEventListener("pageshow", wake);
  window.addEventListener("online", wake);
  return () => {
    document.removeEventListener("visibilitychange", wakeIfVisible);
    window.removeEventListener("pageshow", wake);
    window.removeEventListener("online", wake);
  };
}
