import { lazy, Suspense, type ReactNode } from "react";

import { Notice } from "./components/Notice";

// One chunk for each screen, so that a phone doesn't download the DM's tracker.
const DmPage = lazy(() => import("./dm/DmPage"));

function pageAt(path: string): ReactNode {
  const [, screen = "", tableId = ""] = path.split("/");
  if (screen === "dm" && tableId) return <DmPage tableId={tableId} />;
  return <Notice title="There is no such page">Check the link that you were given.</Notice>;
}

export function PageAt({ path }: { path: string }): ReactNode {
  return <Suspense>{pageAt(path)}</Suspense>;
}
