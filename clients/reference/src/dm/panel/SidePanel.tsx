import type { ReactNode } from "react";

import { CombatLog } from "../../controls/table/CombatLog";
import { AmendLineButton } from "../amending/AmendLineButton";
import { PartyPanel } from "../party/PartyPanel";
import { CombatantPanel } from "./CombatantPanel";
import { PanelFrame } from "./PanelFrame";
import { PlayersPanel } from "./PlayersPanel";
import type { Panel } from "./usePanel";

export function SidePanel({ panel }: { panel: Panel }): ReactNode {
  const { content, close } = panel;
  switch (content?.kind) {
    case "players":
      return <PlayersPanel onClose={close} />;
    case "party":
      return <PartyPanel panel={panel} />;
    case "statBlock":
    case "status":
    case "details":
      return <CombatantPanel key={content.combatantId} {...content} panel={panel} />;
    default:
      return (
        <PanelFrame
          title="Log"
          onClose={content && close}
          className={content ? "" : "max-xl:hidden"}
        >
          <CombatLog action={AmendLineButton} className="min-h-0 flex-1 p-4 -outline-offset-2!" />
        </PanelFrame>
      );
  }
}
