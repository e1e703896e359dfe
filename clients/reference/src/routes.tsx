import type { ComponentType, ReactNode } from "react";

import { Notice } from "./controls/page/Notice";

type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

// One chunk for each screen, so that a phone doesn't download the DM's tracker.
const SERVER_PAGES = new Map<string, Loader<object>>([
  ["", () => import("./host/HostPage")],
  ["screen", () => import("./screen/PairingPage")],
  ["credits", () => import("./credits/CreditsPage")],
]);

const TABLE_PAGES = new Map<string, Loader<{ tableId: string }>>([
  ["dm", () => import("./dm/DmPage")],
  ["join", () => import("./player/PlayerPage")],
  ["watch", () => import("./screen/WatchPage")],
  ["overlay", () => import("./screen/OverlayPage")],
]);

export async function loadPage(path: string): Promise<ReactNode> {
  const [, name = "", tableId = ""] = path.split("/");
  const load = (tableId ? TABLE_PAGES : SERVER_PAGES).get(name);
  if (!load) {
    return <Notice title="There is no such page">Check the link that you were given.</Notice>;
  }
  const { default: Page } = await load();
  return <Page tableId={tableId} />;
}
