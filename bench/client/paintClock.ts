import type { Locator, Page } from "playwright-core";

// Times are taken inside the pages, so the cost of driving the browser is left out. Each page
// reads the machine's one wall clock, which makes their times comparable to within 1 ms.

/** Call it before the key is pressed. What it returns then tells when the page got the key. */
export async function armKeyPress(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(() => {
    (window as any).pressedAt = new Promise((resolve) => {
      const note = (event: Event) => resolve(Date.now() - (performance.now() - event.timeStamp));
      window.addEventListener("keydown", note, { capture: true, once: true });
    });
  });
  return () => page.evaluate(() => (window as any).pressedAt);
}

/** The same for the end of the first frame drawn after the text of `watched` changes. */
export async function armPaint(watched: Locator): Promise<() => Promise<number>> {
  await watched.evaluate((element) => {
    (window as any).paintedAt = new Promise((resolve) => {
      const before = element.textContent;
      const observer = new MutationObserver(() => {
        if (element.textContent === before) return;
        observer.disconnect();
        // A task queued from an animation frame runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(element, { subtree: true, childList: true, characterData: true });
    });
  });
  return () => watched.page().evaluate(() => (window as any).paintedAt);
}
