import type { ReactNode } from "react";

import type { Zone } from "../../../connection";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { Toggle } from "../forms/Toggle";
import { zoneTitle } from "./zoneWords";

/** With more zones than this, the empty ones are left to the Zones tool. */
const MOST_AT_HAND = 2;

/** People move on their own turn, so that is when one tap takes them into a zone or out. */
export function ZoneToggles({ combatantId }: { combatantId: string }): ReactNode {
  const zones = Object.values(useView((view) => view.zones) ?? {});
  return zones
    .filter(({ ownerId, feature }) => !feature || ownerId !== combatantId)
    .filter(({ members }) => members.length > 0 || zones.length <= MOST_AT_HAND)
    .map((zone) => <ZoneToggle key={zone.id} zone={zone} combatantId={combatantId} />);
}

interface ZoneToggleProps {
  zone: Zone;
  combatantId: string;
  /** By default, the zone's name. */
  words?: string;
}

export function ZoneToggle({ zone, combatantId, words }: ZoneToggleProps): ReactNode {
  const title = useView((view) => zoneTitle(zone, view));
  const { send, rejection, dismiss } = useCommand();
  const isInside = zone.members.includes(combatantId);
  return (
    <>
      <Toggle
        isOn={isInside}
        onClick={() => send({ type: "SetInZone", combatantId, zoneId: zone.id, inside: !isInside })}
      >
        {words ?? `In ${title}`}
      </Toggle>
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </>
  );
}
