import type { Locator } from "playwright-core";
import { expect } from "vitest";

/** The text of every match as a person reads it, with runs of white space made one space. */
export async function textsOf(locator: Locator): Promise<string[]> {
  return (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
}

/** Waits until what the locator matches contains the text. */
export async function expectText(locator: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(async () => (await textsOf(locator)).join(" | ")).toMatch(text);
}

export async function expectVisible(locator: Locator): Promise<void> {
  await expect.poll(() => locator.isVisible(), { message: `${locator} to show` }).toBe(true);
}

export async function expectGone(locator: Locator): Promise<void> {
  await expect.poll(() => locator.isVisible(), { message: `${locator} to go` }).toBe(false);
}
