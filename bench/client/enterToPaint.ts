import { setTimeout as sleep } from "node:timers/promises";

import type { Browser, Locator, Page } from "playwright-core";

import { DEVICES } from "../../tests/browser/harness/chromium";
import { characterCard, joinAs } from "../../tests/browser/harness/phone";
import type { Server } from "../../tests/browser/harness/server";
import { Table } from "../../tests/browser/harness/table";
import { spreadMs } from "./figures";
import { armKeyPress, armPaint } from "./paintClock";

const WARM_UP_HITS = 5;
const MEASURED_HITS = 50;
const PAUSE_MS = 200;

/** The DM deals Mira 1 damage again and again. Each sample runs from Enter to `watched`'s paint. */
export async function timeHits(tracker: Page, watched: Locator): Promise<number[]> {
  const samples: number[] = [];
  for (let hit = 0; hit < WARM_UP_HITS + MEASURED_HITS; hit++) {
    await tracker.getByRole("button", { name: "Current HP of Mira:" }).click();
    await tracker.getByRole("dialog").getByRole("textbox").first().fill("1");
    const pressedAt = await armKeyPress(tracker);
    const paintedAt = await armPaint(watched);
    // A varying pause keeps the key from always landing at the same point between two frames.
    await sleep(PAUSE_MS + Math.random() * 17);
    await tracker.keyboard.press("Enter");
    await sleep(PAUSE_MS);
    samples.push((await paintedAt()) - (await pressedAt()));
  }
  return samples.slice(WARM_UP_HITS);
}

/** A fight of Mira and some goblins, with the tracker and her phone in separate sessions. */
export async function openFight(browser: Browser, server: Server, goblins: number) {
  const table = await Table.create(server);
  await table.add({ name: "Mira", side: "party", maxHp: 200, initiative: 20 });
  await table.add({ creatureId: "srd52-goblin-warrior", count: goblins, initiative: 10 });
  await table.send({ type: "StartCombat" });

  const tracker = await browser.newPage(DEVICES.laptop);
  await tracker.goto(table.links.dm);
  const phone = await browser.newPage(DEVICES.phone);
  await phone.goto(table.links.invite);
  await joinAs(phone, "Sam", "Mira");
  return { tracker, card: characterCard(phone, "Mira") };
}

export async function enterToPaint(browser: Browser, server: Server): Promise<string[]> {
  const { tracker, card } = await openFight(browser, server, 11);
  return [`12 rows, DM's Enter to the player's paint: ${spreadMs(await timeHits(tracker, card))}`];
}
