import { setTimeout as sleep } from "node:timers/promises";

import type { Locator, Page } from "playwright-core";

/** A little longer than the client takes two taps on one spot for a double tap. */
const BETWEEN_TAPS_MS = 370;

const lastTaps = new WeakMap<Page, number>();
let isPaced = false;

/**
 * Makes `Locator.tap` a deliberate tap. A script can hit a new control under its last tap sooner
 * than a person could, and the client rightly drops that. `touchscreen.tap` stays quick.
 */
export function paceTaps(page: Page): void {
  if (isPaced) return;
  isPaced = true;
  const locators = Object.getPrototypeOf(page.locator("body")) as Locator;
  const { tap } = locators;
  locators.tap = async function (this: Locator, options) {
    await sleep(Math.max(0, (lastTaps.get(this.page()) ?? 0) + BETWEEN_TAPS_MS - Date.now()));
    await tap.call(this, options);
    lastTaps.set(this.page(), Date.now());
  };
}
