import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export function styleOf(locator: Locator, property: string): Promise<string> {
  return locator.evaluate(
    (element, name) => getComputedStyle(element).getPropertyValue(name),
    property,
  );
}

/** How the browser reports one of the theme's colours, such as "purple-400". */
export function themeColor(page: Page, name: string): Promise<string> {
  return page.evaluate((variable) => {
    const swatch = document.body.appendChild(document.createElement("i"));
    swatch.style.color = `var(${variable})`;
    const { color } = getComputedStyle(swatch);
    swatch.remove();
    return color;
  }, `--color-${name}`);
}

export async function boxOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x, y, width, height, right: x + width, bottom: y + height };
}

/** For controls that fade in place, which Playwright counts as visible either way. */
export async function expectSeen(isSeen: boolean, ...controls: Locator[]): Promise<void> {
  for (const control of controls) {
    await expect.poll(() => styleOf(control, "opacity")).toBe(isSeen ? "1" : "0");
  }
}

export async function expectOnScreen(locator: Locator): Promise<void> {
  const { width, height } = locator.page().viewportSize()!;
  const overhang = async () => {
    const box = await boxOf(locator);
    return Math.max(0, -box.x, -box.y, box.right - width, box.bottom - height);
  };
  await expect.poll(overhang).toBe(0);
}
