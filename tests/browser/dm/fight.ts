import type { Locator } from "playwright-core";
import { expect } from "vitest";

import type { DEVICES } from "../harness/chromium";
import { button } from "../harness/phone";
import { expectGone } from "../harness/reading";
import type { Stage } from "../harness/stage";
import type { Table } from "../harness/table";
import { Tracker } from "./tracker";

export const DRAGON = "srd52-adult-red-dragon";

/** The DM's page with its controls for a fight. */
export class Fight extends Tracker {
  static async open(stage: Stage, table: Table, device?: keyof typeof DEVICES): Promise<Fight> {
    return new Fight((await Tracker.open(stage, table, device)).page);
  }

  get tray(): Locator {
    return this.page.getByRole("group", { name: "Rolls", exact: true });
  }

  get waiting(): Locator {
    return this.page.getByRole("region", { name: "Waiting" });
  }

  get results(): Locator {
    return this.page.getByRole("group", { name: "Results", exact: true });
  }

  get aiming(): Locator {
    return this.page.getByRole("group", { name: "Aiming", exact: true });
  }

  /** One of the actions at hand, or of those that a boss is offered. */
  action(name: string): Locator {
    return this.page.getByRole("button", { name: new RegExp(`^Use ${name}( |$)`) });
  }

  async aimAt(...names: string[]): Promise<void> {
    const order = this.page.getByRole("list", { name: "Turn order" });
    for (const name of names) await button(order, `Aim at ${name}`).click();
  }

  /** Types the real dice of the action that is being aimed, with its damage by type. */
  async typeDice(d20s: string, damage: Record<string, number> = {}): Promise<void> {
    if (d20s) await this.aiming.getByLabel("The d20 of each attack").fill(d20s);
    for (const [type, amount] of Object.entries(damage)) {
      await this.aiming.getByLabel(`Rolled ${type} damage`).fill(`${amount}`);
    }
  }

  /** Counts from now on. The function that it returns says how many clicks and keys there were. */
  async countPresses(): Promise<() => Promise<number>> {
    const counter = await this.page.evaluateHandle(() => {
      const seen = { presses: 0 };
      for (const type of ["pointerdown", "keydown"]) {
        window.addEventListener(type, () => seen.presses++, true);
      }
      return seen;
    });
    return () => counter.evaluate(({ presses }) => presses);
  }

  get log(): Locator {
    return this.page.getByRole("log");
  }

  /** The first thing that this combatant is asked. */
  question(name: string): Locator {
    return this.waiting.getByRole("group", { name: `${name}:` }).first();
  }

  async answer(name: string, rolled: number): Promise<void> {
    await this.question(name).getByRole("textbox").fill(`${rolled}`);
    await this.press("Enter");
  }

  /** Types into boxes, chooses in selects and ticks checkboxes of the open dialog, by label. */
  async fillIn(fields: Record<string, string | boolean>): Promise<void> {
    for (const [label, value] of Object.entries(fields)) {
      const field = this.dialog.getByLabel(label, { exact: true });
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((it) => it.matches("select"))) await field.selectOption(value);
      else await field.fill(value);
    }
  }

  async pick(...targets: string[]): Promise<void> {
    for (const target of targets) await button(this.dialog, target).click();
  }

  async submit(): Promise<void> {
    await this.dialog.locator("[type=submit]").click();
    await expectGone(this.dialog);
  }

  /** Sends the newest damage in the tray to a target, and returns what each type came to. */
  async dealTo(name: string): Promise<Record<string, number>> {
    const dealer = this.tray.getByRole("group", { name: "Deal the damage" }).first();
    await dealer.waitFor();
    const parts = await dealer
      .getByRole("textbox")
      .evaluateAll((boxes: HTMLInputElement[]) =>
        boxes.map((box) => [box.ariaLabel!.split(" ")[2], Number(box.value)]),
      );
    await dealer.getByRole("button", { name: new RegExp(`^${name}( |$)`) }).click();
    return Object.fromEntries(parts);
  }

  async typeD20(face: number): Promise<void> {
    await this.panel.getByLabel("A d20 rolled at the table").fill(`${face}`);
  }

  async openStatus(name: string): Promise<void> {
    await this.button(`Details of ${name}`).click();
    await button(this.panel, "Status").click();
  }

  async expectHp(name: string, hp: number): Promise<void> {
    await this.expectFigure("Current HP", name, `${hp}`);
  }

  async expectCount(counter: string, count: string): Promise<void> {
    const tally = this.panel.getByRole("group", { name: counter, exact: true });
    await expect.poll(() => tally.textContent()).toBe(counter + count);
  }

  /** Moves the turn on once for each name, and checks that it is theirs. */
  async advance(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button("Next turn").click();
      await this.expectTurn(name);
    }
  }
}
