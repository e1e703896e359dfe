import { useEffect, type ReactNode } from "react";

import { useCombatant, useView } from "../../table/useTable";
import { Switcher } from "../controls/Switcher";
import { rowOf } from "../row/rowFocus";
import { StatBlock } from "../statBlock/StatBlock";
import { CombatantDetails } from "./CombatantDetails";
import { PanelBody, PanelFrame } from "./PanelFrame";
import type { Panel } from "./usePanel";

const VIEWS = { statBlock: "Stats", details: "Details" };

interface CombatantPanelProps {
  kind: keyof typeof VIEWS;
  combatantId: string;
  panel: Panel;
}

export function CombatantPanel({ kind, combatantId, panel }: CombatantPanelProps): ReactNode {
  const combatant = useCombatant(combatantId);
  const statBlockId = combatant?.statBlockId;
  const creature = useView((view) => (statBlockId ? view.statBlocks?.[statBlockId] : undefined));

  // On a narrow screen the panel takes half of the list's room.
  useEffect(() => {
    rowOf(combatantId)?.scrollIntoView({ block: "nearest" });
  }, [combatantId]);

  if (!combatant) return null;
  const switcher = creature && (
    <Switcher
      label="Show"
      value={kind}
      options={VIEWS}
      onChange={(chosen) => panel.show({ kind: chosen, combatantId })}
    />
  );

  return (
    <PanelFrame title={combatant.name} tools={switcher} onClose={panel.close}>
      {kind === "statBlock" && creature ? (
        <PanelBody key="statBlock" label="Stat block">
          <StatBlock creature={creature} notes={combatant.secrets?.notes} />
        </PanelBody>
      ) : (
        <PanelBody key="details" label="Details" takesFocus>
          <CombatantDetails combatantId={combatantId} combatant={combatant} />
        </PanelBody>
      )}
    </PanelFrame>
  );
}
