import type { Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";

import { Tracker } from "../dm/tracker";
import type { DEVICES } from "../harness/chromium";
import { expectGone, expectVisible } from "../harness/reading";
import { Relay } from "../harness/relay";
import { HOST_NAME } from "../harness/server";
import { NETWORK_ERRORS, type Stage } from "../harness/stage";
import type { Table } from "../harness/table";

/** A page that reaches the server through a link of its own, which a test cuts and restores. */
export class PoorLink {
  private constructor(
    readonly page: Page,
    readonly relay: Relay,
  ) {}

  static async open(stage: Stage, link: string, device?: keyof typeof DEVICES): Promise<PoorLink> {
    stage.allowErrors(NETWORK_ERRORS);
    const relay = await Relay.before(stage.server);
    onTestFinished(() => relay.close());
    const url = new URL(link);
    url.host = `${HOST_NAME}:${new URL(relay.url).port}`;
    const page = await stage.open(url.href, device);
    page.on("dialog", (leaving) => void leaving.accept());
    return new PoorLink(page, relay);
  }

  get refusals(): Locator {
    return this.page.getByRole("region", { name: "Changes that were refused" });
  }

  async cut(): Promise<void> {
    this.relay.goDown();
    await expectVisible(this.page.getByText("Connection lost").first());
  }

  /** Resolves once every waiting change has its answer. */
  async restore(): Promise<void> {
    this.relay.restore();
    await expectGone(this.page.getByText("Connection lost").first());
    await this.answered();
  }

  async answered(): Promise<void> {
    await this.page.waitForFunction(
      () => !Object.keys(sessionStorage).some((key) => key.includes(":waiting:")),
    );
  }

  /** The page is left while the link is down, and comes back with it. */
  async reload(): Promise<void> {
    const url = this.page.url();
    await this.page.goto("about:blank");
    this.relay.restore();
    await this.page.goto(url);
    await this.answered();
  }
}

/** Mira 20, Ogre 15 and Wolf 5, on Mira's turn in round 1. */
export async function fightOfThree(stage: Stage) {
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 24, initiative: 20 });
  const ogre = await table.add({ name: "Ogre", maxHp: 50, initiative: 15 });
  const wolf = await table.add({ name: "Wolf", maxHp: 11, initiative: 5 });
  await table.send({ type: "StartCombat" });
  return { table, mira, ogre, wolf };
}

export async function dmOnPoorLink(stage: Stage, table: Table) {
  const link = await PoorLink.open(stage, table.links.dm);
  const dm = new Tracker(link.page);
  await dm.addBox.waitFor();
  return { link, dm };
}
