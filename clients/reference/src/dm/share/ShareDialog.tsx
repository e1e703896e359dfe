import { useState, type ReactNode } from "react";

import { Switcher } from "../../controls/forms/Switcher";
import { CopyField } from "../../controls/links/CopyField";
import { Dialog } from "../../controls/page/Dialog";
import { Rejection } from "../../controls/rejections/Rejection";
import { useTableKeys } from "../keyboard/useTableKeys";
import { Attendance } from "./Attendance";
import { DmLink } from "./DmLink";
import { PairScreenForm } from "./PairScreenForm";
import { PlayerSharing } from "./PlayerSharing";
import { SharedLink } from "./SharedLink";

const AUDIENCES = { players: "Players", screens: "Screens", dm: "DM" };

interface ShareDialogProps {
  /** This page's own preview counts as a spectator on the server. */
  isPreviewing: boolean;
  onClose: () => void;
}

export function ShareDialog({ isPreviewing, onClose }: ShareDialogProps): ReactNode {
  const [audience, setAudience] = useState<keyof typeof AUDIENCES>("players");
  const { keys, failure } = useTableKeys();
  const overlayLink =
    keys && new URL(`../overlay/${keys.tableId}#${keys.spectatorToken}`, keys.links.spectator).href;

  return (
    <Dialog title="Share this table" wide onClose={onClose}>
      <div className="shown-to-players mb-4 flex flex-wrap items-center justify-between gap-2">
        <Switcher label="Share with" value={audience} options={AUDIENCES} onChange={setAudience} />
        <Attendance ownScreens={isPreviewing ? 1 : 0} />
      </div>
      <Rejection message={failure} className="mb-4" />
      <div key={audience} className="grid gap-6 sm:min-h-100 sm:grid-cols-[17rem_minmax(0,1fr)]">
        {audience === "players" && <PlayerSharing inviteLink={keys?.links.invite} />}
        {audience === "screens" && (
          <>
            <SharedLink
              link="spectator"
              label="Spectator link"
              url={keys?.links.spectator}
              whenReplaced="That disconnects every screen and overlay."
            />
            <div className="space-y-6">
              {keys && <PairScreenForm address={new URL("../screen", keys.links.spectator).href} />}
              <div>
                <h3 className="eyebrow mb-2">Streaming overlay</h3>
                <p className="mb-3 text-sm text-muted">
                  Add it as a browser source. Its background is transparent.
                </p>
                {overlayLink && <CopyField label="Overlay link" value={overlayLink} />}
              </div>
            </div>
          </>
        )}
        {audience === "dm" && <DmLink url={keys?.links.dm} />}
      </div>
    </Dialog>
  );
}
