import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";

import { Button, IconButton } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { useOpenFightDialog } from "../fightDialogs";
import { Popover } from "../forms/Popover";
import { ZoneMembers } from "./ZoneMembers";
import { zoneTitle } from "./zoneWords";

export function ZoneMenu({ anchor, onClose }: { anchor: Element; onClose: () => void }): ReactNode {
  const view = useView((whole) => whole);
  const openDialog = useOpenFightDialog();
  const { send, rejection } = useCommand();
  const zones = Object.values(view.zones ?? {});

  return (
    <Popover
      anchor={anchor}
      label="Zones"
      placement="top-end"
      className="w-lg space-y-3 p-3"
      onClose={onClose}
    >
      {zones.length === 0 && (
        <p className="text-sm text-muted">
          A zone is a lasting area, such as a wall of fire. A monster's aura comes here by itself.
        </p>
      )}
      {zones.map((zone) => (
        <div key={zone.id} role="group" aria-label={zoneTitle(zone, view)}>
          <div className="flex items-center justify-between gap-2">
            <h3 className="truncate text-sm font-semibold">{zoneTitle(zone, view)}</h3>
            <IconButton
              label={`Remove ${zone.name}`}
              icon={Trash2}
              size="small"
              onClick={() => send({ type: "RemoveZone", zoneId: zone.id })}
            />
          </div>
          <ZoneMembers zone={zone} />
        </div>
      ))}
      <Rejection message={rejection} />
      <Button
        size="small"
        icon={Plus}
        onClick={() => {
          onClose();
          openDialog({ kind: "zone" });
        }}
      >
        New zone
      </Button>
    </Popover>
  );
}
