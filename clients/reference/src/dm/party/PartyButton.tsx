import { UsersRound } from "lucide-react";
import type { ReactNode } from "react";

import { HeaderButton } from "../header/HeaderButton";
import type { Panel } from "../panel/usePanel";

export function PartyButton({ panel }: { panel: Panel }): ReactNode {
  return (
    <HeaderButton
      action="party"
      icon={UsersRound}
      aria-expanded={panel.content?.kind === "party"}
      onClick={() => panel.toggle({ kind: "party" })}
    >
      Party
    </HeaderButton>
  );
}
