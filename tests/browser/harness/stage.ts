import type { Browser, BrowserContextOptions, ConsoleMessage, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

import { DEVICES, launchChromium } from "./chromium";
import { paceTaps } from "./pacing";
import { Server } from "./server";
import { Table } from "./table";
import { Traffic } from "./traffic";

/** What Chromium logs when the server is away or says no. */
export const NETWORK_ERRORS = /WebSocket connection to|Failed to load resource/;

/** The builder rehearses unasked, so in any test that opens it one may be refused or overtaken. */
const isDroppedRehearsal = (message: ConsoleMessage) =>
  message.location().url.endsWith("/rehearsals") && /status of (400|404|409)/.test(message.text());

export interface Stage {
  server: Server;
  /** This test's traffic. Any that breaks the schema fails the test. */
  traffic: Traffic;
  newTable(name?: string): Promise<Table>;
  /** Opens a link or a path on a device of its own, with nothing remembered. */
  open(link: string, device?: keyof typeof DEVICES, options?: BrowserContextOptions): Promise<Page>;
  /** Lets this test's pages log such errors. Any other fails the test. */
  allowErrors(pattern: RegExp): void;
}

/** Call it once at the top of a test file, which then has a server and a browser of its own. */
export function setUpStage(serverFlags: string[] = []): Stage {
  let browser: Browser;
  let errors: string[] = [];
  let allowed: RegExp[] = [];

  const stage: Stage = {
    server: undefined as unknown as Server,
    traffic: new Traffic(),
    newTable: (name) => Table.create(stage.server, name),
    allowErrors: (pattern) => void allowed.push(pattern),

    async open(link, device = "laptop", options = {}) {
      const context = await browser.newContext({ ...DEVICES[device], ...options });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (thrown) => errors.push(String(thrown.error().stack)));
      context.on("console", (message) => {
        if (message.type() === "error" && !isDroppedRehearsal(message)) errors.push(message.text());
      });
      await context.addInitScript(() => {
        document.addEventListener("securitypolicyviolation", (violation) => {
          console.error(`CSP: ${violation.violatedDirective} blocked ${violation.blockedURI}`);
        });
      });
      const page = await context.newPage();
      paceTaps(page);
      stage.traffic.watch(page);
      await page.goto(new URL(link, stage.server.origin).href);
      return page;
    },
  };

  beforeAll(async () => {
    stage.server = await Server.launch(serverFlags);
    browser = await launchChromium();
  });

  afterEach(async () => {
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    const { violations } = stage.traffic;
    stage.traffic = new Traffic();
    errors = [];
    allowed = [];
    stage.server.thaw();
    if (!stage.server.isRunning) await stage.server.start();
    expect(unexpected, "errors in the browser's console").toEqual([]);
    expect(violations, "traffic that breaks the schema").toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await stage.server?.dispose();
  });

  return stage;
}
