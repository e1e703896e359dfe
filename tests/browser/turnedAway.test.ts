import { expect, onTestFinished, test } from "vitest";

import { Socket } from "../integration/harness/socket";
import { button } from "./harness/phone";
import { expectText, expectVisible } from "./harness/reading";
import { Server } from "./harness/server";
import { NETWORK_ERRORS, setUpStage } from "./harness/stage";
import { Table } from "./harness/table";

const stage = setUpStage();

const SOCKETS_FOR_A_LINK = 64;
const MORE_THAN_A_BURST = 150;

async function tableWithRateLimits() {
  stage.allowErrors(NETWORK_ERRORS);
  const server = await Server.launch([], { limitsRates: true });
  onTestFinished(() => server.dispose());
  return { server, table: await Table.create(server) };
}

async function useUp(request: () => Promise<unknown>): Promise<void> {
  await Promise.allSettled(Array.from({ length: MORE_THAN_A_BURST }, request));
}

test.each(["dm", "spectator", "invite"])(
  "after too many bad links, the %s page says that in the server's words",
  async (link) => {
    const { server, table } = await tableWithRateLimits();
    const page = await stage.open(`${table.links[link]}x`);
    await expectText(page.getByRole("heading"), "no longer works");

    // The allowance grows back by the second, so the page may slip in before it is used up again.
    async function wordsAfterAFlood(): Promise<string> {
      const reloaded = page.reload();
      await Promise.all([reloaded, useUp(() => server.api.tableView("bad", table.id))]);
      await page.getByRole("status").waitFor();
      return page.locator("main").innerText();
    }
    await expect.poll(wordsAfterAFlood).toMatch("Too many links that don't work. Wait a moment.");
  },
);

test("after too many wrong host keys, the form says to wait", async () => {
  const { server } = await tableWithRateLimits();
  const page = await stage.open(server.origin);
  await page.getByLabel("Host key or link").fill("guess");

  async function wordsAfterGuessing(): Promise<string> {
    await useUp(() => server.api.listTables("guess"));
    await button(page, "Unlock").click();
    return page.getByRole("alert").innerText();
  }
  await expect.poll(wordsAfterGuessing).toMatch("Too many wrong host keys. Wait a moment.");
});

test("a link that is open in too many places says so, and gets in when one closes", async () => {
  const table = await stage.newTable();
  const join = () => Socket.join(stage.server, table.id, table.keys.dmToken);
  const others = await Promise.all(Array.from({ length: SOCKETS_FOR_A_LINK }, join));

  const page = await stage.open(table.links.dm);
  await expectText(page.getByRole("status"), "This link is open in 64 places already. Close some.");
  others[0].ws.close();

  await expectVisible(page.getByRole("heading", { name: "Friday game" }));
});
