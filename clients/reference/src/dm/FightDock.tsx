import type { ReactNode } from "react";

import { Warnings } from "../controls/table/Warnings";
import { ActionBar } from "./actions/ActionBar";
import { ActionResults } from "./actions/ActionResults";
import { DiceTray } from "./dice/DiceTray";
import { FightTools } from "./FightTools";
import { LateInitiative } from "./initiative/LateInitiative";
import { Proposals } from "./party/Proposals";
import { WaitingList } from "./saves/WaitingList";
import { SeatRequests } from "./share/SeatRequests";
import { UndoBar } from "./UndoBar";

/** Beneath the list. What comes and goes grows upward from the bar, so no row moves. */
export function FightDock(): ReactNode {
  return (
    <>
      <div className="relative max-h-[45%] shrink-0 overflow-y-auto bg-page/50">
        <Warnings className="m-2" />
        <ActionResults />
        <DiceTray />
        <WaitingList />
        <LateInitiative />
      </div>
      <SeatRequests className="border-t" />
      <Proposals />
      <ActionBar />
      <div className="flex border-t">
        <UndoBar />
        <FightTools />
      </div>
    </>
  );
}
