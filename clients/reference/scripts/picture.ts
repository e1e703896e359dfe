// Makes docs/screens.png: the sample fight on the real program's three screens.
import { mkdir } from "node:fs/promises";

import type { Browser, Page } from "playwright-core";

import { DEVICES, launchChromium } from "../../../tests/browser/harness/chromium";
import { joinAs } from "../../../tests/browser/harness/phone";
import { HOST_KEY, Server } from "../../../tests/browser/harness/server";
import { createSampleFight } from "../src/host/sampleFight";

const STYLE = `
  body { margin: 0; padding: 36px; display: grid; gap: 24px 32px; width: max-content;
    grid-template-columns: 820px 470px; background: #262e3a; color: #e9edf2; font: 20px system-ui }
  figure { margin: 0 }
  figure:nth-child(2) { grid-row: span 2; align-self: center }
  img { display: block; box-sizing: border-box; width: 100%; border: 6px solid #05070a;
    border-radius: 16px }
  figcaption { padding-top: 8px; text-align: center }`;

async function figure(page: Page, caption: string): Promise<string> {
  await page.getByText("Goblin Boss").first().waitFor();
  const image = (await page.screenshot({ animations: "disabled" })).toString("base64");
  return `<figure><img src="data:image/png;base64,${image}"><figcaption>${caption}</figure>`;
}

async function drawPicture(browser: Browser, server: Server): Promise<void> {
  const { links } = await createSampleFight(server.api, HOST_KEY);
  const phone = await browser.newPage({
    ...DEVICES.phone,
    viewport: { width: 380, height: 820 },
    deviceScaleFactor: 2,
  });
  await phone.goto(links.invite);
  await joinAs(phone, "Player 1", "Mira");
  const tracker = await browser.newPage({
    viewport: { width: 1100, height: 660 },
    deviceScaleFactor: 2,
  });
  await tracker.goto(links.dm);
  const tv = await browser.newPage(DEVICES.tv);
  await tv.goto(links.spectator);

  const figures = [
    await figure(tracker, "The DM's tracker"),
    await figure(phone, "A player's phone"),
    await figure(tv, "The second screen"),
  ];
  const sheet = await browser.newPage({ deviceScaleFactor: 1.25 });
  await sheet.setContent(`<!doctype html><style>${STYLE}</style>${figures.join("")}`);
  await mkdir("docs", { recursive: true });
  await sheet.locator("body").screenshot({ path: "docs/screens.png" });
}

const server = await Server.launch();
try {
  const browser = await launchChromium();
  await drawPicture(browser, server).finally(() => browser.close());
} finally {
  await server.dispose();
}
