import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";

import { addCharacter, WIZARD } from "../characters/party";
import { Tracker } from "../dm/tracker";
import { joinAs } from "../harness/phone";
import { Relay } from "../harness/relay";
import { NETWORK_ERRORS, type Stage } from "../harness/stage";

/** The DM's tracker and Sam's phone, which plays the wizard Ysolde. */
export async function campaign(stage: Stage) {
  const table = await stage.newTable();
  const ysolde = await addCharacter(table, WIZARD);
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Ysolde");
  return { table, ysolde, phone, dm: await Tracker.open(stage, table) };
}

export interface PoorLink {
  page: Page;
  relay: Relay;
}

/** Opens a link over a network that the test can spoil. */
export async function openOverRelay(
  stage: Stage,
  link: string,
  device: "laptop" | "phone",
): Promise<PoorLink> {
  stage.allowErrors(NETWORK_ERRORS);
  const relay = await Relay.before(stage.server);
  onTestFinished(() => relay.close());
  const address = new URL(link);
  address.port = new URL(relay.url).port;
  return { relay, page: await stage.open(address.href, device) };
}
