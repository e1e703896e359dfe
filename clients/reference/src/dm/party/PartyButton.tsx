import { UsersRound } from "lucide-react";
import type { ReactNode } from "react";

import { IconButton } from "../../components/Button";
import { Tooltip } from "../../components/Tooltip";
import type { Panel } from "../panel/usePanel";
import { shortcut, withKey } from "../shortcuts";

export function PartyButton({ panel }: { panel: Panel }): ReactNode {
  return (
    <Tooltip text={withKey("party")}>
      <IconButton
        label="Party"
        icon={UsersRound}
        aria-expanded={panel.content?.kind === "party"}
        className="aria-expanded:bg-raised aria-expanded:text-ink"
        onClick={() => panel.toggle({ kind: "party" })}
        {...shortcut("party")}
      />
    </Tooltip>
  );
}
