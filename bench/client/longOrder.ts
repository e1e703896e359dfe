import { setTimeout as sleep } from "node:timers/promises";

import type { Browser, Page } from "playwright-core";

import type { Server } from "../../tests/browser/harness/server";
import { openFight, timeHits } from "./enterToPaint";
import { spreadMs } from "./figures";
import { armKeyPress, armPaint } from "./paintClock";

const TURNS = 50;
const SCROLL_FRAMES = 300;
const SCROLL_STEP_PX = 30;
// At 60 Hz frames are 16.7 ms apart, so a gap beyond this has missed one.
const LATE_FRAME_MS = 25;

async function timeTurns(tracker: Page): Promise<number[]> {
  const samples: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const pressedAt = await armKeyPress(tracker);
    const paintedAt = await armPaint(tracker.getByRole("group", { name: "Turns" }));
    await tracker.keyboard.press("n");
    await sleep(200);
    samples.push((await paintedAt()) - (await pressedAt()));
  }
  return samples;
}

function timeScrollFrames(tracker: Page): Promise<number[]> {
  return tracker.getByRole("list", { name: "Turn order" }).evaluate(
    async (list, { frames, stepPx }) => {
      const gaps: number[] = [];
      let last = await new Promise<number>(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        list.scrollTop = (frame * stepPx) % (list.scrollHeight - list.clientHeight);
        const now = await new Promise<number>(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      if (list.scrollTop === 0) throw new Error("The list didn't scroll.");
      return gaps;
    },
    { frames: SCROLL_FRAMES, stepPx: SCROLL_STEP_PX },
  );
}

export async function longOrder(browser: Browser, server: Server): Promise<string[]> {
  const { tracker, card } = await openFight(browser, server, 199);
  const hits = await timeHits(tracker, card);
  const turns = await timeTurns(tracker);
  const gaps = await timeScrollFrames(tracker);
  const late = gaps.filter((gap) => gap > LATE_FRAME_MS).length;
  return [
    `200 rows, DM's Enter to the player's paint: ${spreadMs(hits)}`,
    `200 rows, next turn to the DM's own paint: ${spreadMs(turns)}`,
    `200 rows, between frames while scrolling: ${spreadMs(gaps)}, ${late} late`,
  ];
}
