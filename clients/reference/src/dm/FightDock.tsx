import type { MouseEvent, ReactNode } from "react";

import { Warnings } from "../controls/table/Warnings";
import { DiceTray } from "./dice/DiceTray";
import { FightTools } from "./FightTools";
import { WaitingList } from "./saves/WaitingList";
import { UndoBar } from "./UndoBar";

/** What is answered goes, so a double click's second half would land on something else. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Beneath the list. What comes and goes grows upward from the bar, so no row moves. */
export function FightDock(): ReactNode {
  return (
    <>
      <div
        className="relative max-h-[55%] shrink-0 overflow-y-auto bg-page/50"
        onClickCapture={ignoreSecondClick}
      >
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
