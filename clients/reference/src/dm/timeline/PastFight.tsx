import { useState, type ReactNode } from "react";

import type { Audience, Fight } from "../../../connection";
import { Switcher } from "../../controls/forms/Switcher";
import { RecapSheet } from "./RecapSheet";
import { Replay } from "./Replay";

const VIEWS = { replay: "Replay", recap: "Recap" };
const AUDIENCES: Record<Audience, string> = { dm: "As the DM", players: "As the players" };

export function PastFight({ fight }: { fight: Fight }): ReactNode {
  const [shown, show] = useState<keyof typeof VIEWS>("replay");
  const [audience, setAudience] = useState<Audience>("dm");
  const [position, setPosition] = useState(fight.first);

  // Keyed by audience, so that the DM's copy never lingers under the players' heading.
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-3">
      <div className="flex flex-wrap justify-between gap-2">
        <Switcher label="Show" value={shown} options={VIEWS} onChange={show} />
        <Switcher label="Seen" value={audience} options={AUDIENCES} onChange={setAudience} />
      </div>
      {shown === "replay" ? (
        <Replay key={audience} {...{ fight, audience, position }} onSeek={setPosition} />
      ) : (
        <RecapSheet key={audience} fight={fight} audience={audience} />
      )}
    </div>
  );
}
