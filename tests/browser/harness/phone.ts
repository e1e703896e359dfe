import type { Locator, Page } from "playwright-core";

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export const characterCard = (phone: Page, name: string): Locator =>
  phone.getByRole("region", { name, exact: true });

export const turnDock = (phone: Page): Locator => phone.getByRole("region", { name: "Whose turn" });

/** The rows of a player's page, a second screen or an overlay. */
export const turnOrder = (page: Page): Locator =>
  page.getByRole("list", { name: "Turn order" }).getByRole("listitem");

/** From an open invitation to the character's card. */
export async function joinAs(phone: Page, player: string, character: string): Promise<Page> {
  await phone.getByLabel("Your name").fill(player);
  await button(phone, character).tap();
  await characterCard(phone, character).waitFor();
  return phone;
}

/** Taps out a number on the open keypad, and confirms it. */
export async function keyIn(phone: Page, digits: string, confirm: string): Promise<void> {
  const keypad = phone.getByRole("dialog").last();
  for (const digit of digits) await button(keypad, digit === "-" ? "Change sign" : digit).tap();
  await button(keypad, confirm).tap();
}
