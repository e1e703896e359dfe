import type { Locator } from "playwright-core";

import type { Fight } from "../fight";

/** One of the spells at hand. */
export function spell({ page }: Fight, name: string): Locator {
  const atHand = page.getByRole("group", { name: "Spells", exact: true });
  return atHand.getByRole("button", { name: new RegExp(`^Cast ${name}( |$)`) });
}
