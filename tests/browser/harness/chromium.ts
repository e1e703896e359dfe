import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";

import { HOST_NAME } from "./server";

export const DEVICES = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 800 } },
  tv: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

/** The whole browser would also draw a toolbar for each window, which nobody sees. */
const PROGRAM = "chromium-headless-shell";

function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, PROGRAM));
  const found = process.env.ROUNDKEEPER_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Chromium isn't installed. Run: sudo apt install ${PROGRAM}`);
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      // Every other name fails to resolve, as it would with no internet.
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
