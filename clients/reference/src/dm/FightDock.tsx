import type { ReactNode } from "react";

import { Warnings } from "../components/Warnings";
import { DiceTray } from "./dice/DiceTray";
import { FightTools } from "./FightTools";
import { WaitingList } from "./saves/WaitingList";
import { UndoBar } from "./UndoBar";

/** Beneath the list. What comes and goes grows upward from the bar, so no row moves. */
export function FightDock(): ReactNode {
  return (
    <>
      <div className="relative max-h-[55%] shrink-0 overflow-y-auto bg-page/50">
        <Warnings className="m-2" />
        <DiceTray />
        <WaitingList />
      </div>
      <div className="flex border-t">
        <UndoBar />
        <FightTools />
      </div>
    </>
  );
}
