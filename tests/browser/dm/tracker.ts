import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

import type { DEVICES } from "../harness/chromium";
import type { Stage } from "../harness/stage";
import type { Table } from "../harness/table";

export const GOBLIN = "srd52-goblin-warrior";
export const ABOLETH = "srd52-aboleth";

/** The DM's page, in the words that its tests use. */
export class Tracker {
  constructor(readonly page: Page) {}

  static async open(stage: Stage, table: Table, device?: keyof typeof DEVICES): Promise<Tracker> {
    const tracker = new Tracker(await stage.open(table.links.dm, device));
    await tracker.addBox.waitFor();
    return tracker;
  }

  get addBox(): Locator {
    return this.page.getByRole("combobox", { name: "Add combatants" });
  }

  get rows(): Locator {
    return this.page.getByRole("list", { name: "Turn order" }).getByRole("listitem");
  }

  get panel(): Locator {
    return this.page.getByRole("complementary");
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  get alert(): Locator {
    return this.page.getByRole("alert");
  }

  get focused(): Locator {
    return this.page.locator(":focus");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  row(name: string): Locator {
    return this.page.getByRole("listitem", { name, exact: true });
  }

  /** A row's click-to-edit figure. */
  figure(field: "Initiative" | "Armor class" | "Current HP" | "Max HP", name: string): Locator {
    return this.page.getByRole("button", { name: `${field} of ${name}:` });
  }

  async edit(field: Parameters<Tracker["figure"]>[0], name: string, text: string): Promise<void> {
    await this.figure(field, name).click();
    await this.focused.fill(text);
    await this.press("Enter");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }

  async moveMouseAway(): Promise<void> {
    await this.page.mouse.move(1, 1);
  }

  async clickOutside(): Promise<void> {
    await this.page.getByRole("heading", { level: 1 }).click();
  }

  async expectFigure(...[field, name, text]: Parameters<Tracker["edit"]>): Promise<void> {
    await expect.poll(() => this.figure(field, name).textContent()).toBe(text);
  }

  async expectOrder(...names: string[]): Promise<void> {
    await expect.poll(() => labelsOf(this.rows)).toEqual(names);
  }

  async expectTurn(name: string): Promise<void> {
    await expect
      .poll(() => labelsOf(this.page.locator("[data-row][aria-current]")))
      .toEqual([name]);
  }

  async expectFocus(label: string | RegExp): Promise<void> {
    await expect.poll(async () => (await labelsOf(this.focused)).join()).toMatch(label);
  }
}

export function labelsOf(locator: Locator): Promise<(string | null)[]> {
  return locator.evaluateAll((all) => all.map((element) => element.getAttribute("aria-label")));
}
