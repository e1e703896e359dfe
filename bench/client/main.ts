// The client's benchmarks, on the real program and Chromium. Run: npm run bench:client
import { cpus } from "node:os";

import { launchChromium } from "../../tests/browser/harness/chromium";
import { Server } from "../../tests/browser/harness/server";
import { enterToPaint } from "./enterToPaint";
import { longOrder } from "./longOrder";
import { playerPageSize } from "./playerPageSize";

const server = await Server.launch();
try {
  const browser = await launchChromium();
  try {
    console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, no GPU`);
    for (const benchmark of [playerPageSize, enterToPaint, longOrder]) {
      for (const line of await benchmark(browser, server)) console.log(line);
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  } finally {
    await browser.close();
  }
} finally {
  await server.dispose();
}
