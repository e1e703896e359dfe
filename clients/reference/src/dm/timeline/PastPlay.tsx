import { useState, type ReactNode } from "react";

import type { Audience, Fight } from "../../../connection";
import { Switcher } from "../../controls/forms/Switcher";
import { RecapSheet } from "./RecapSheet";
import { Replay } from "./Replay";
import type { Stretch } from "./Scrubber";

const VIEWS = { replay: "Replay", recap: "Recap" };
const AUDIENCES: Record<Audience, string> = { dm: "As the DM", players: "As the players" };

interface PastPlayProps {
  /** Without one it shows the whole log, which has no recap. */
  fight?: Fight;
  commits: number;
  position: number;
  onSeek: (position: number) => void;
  onReturned: () => void;
}

export function PastPlay({ fight, commits, position, ...replay }: PastPlayProps): ReactNode {
  const [shown, show] = useState<keyof typeof VIEWS>("replay");
  const [audience, setAudience] = useState<Audience>("dm");
  const stretch: Stretch = fight
    ? { of: "fight", first: fight.first, last: fight.last }
    : { of: "game", first: 1, last: commits };

  // Keyed by audience, so that the DM's copy never lingers under the players' heading.
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-3">
      <div className={`flex flex-wrap gap-2 ${fight ? "justify-between" : "justify-end"}`}>
        {fight && <Switcher label="Show" value={shown} options={VIEWS} onChange={show} />}
        <Switcher label="Seen" value={audience} options={AUDIENCES} onChange={setAudience} />
      </div>
      {fight && shown === "recap" ? (
        <RecapSheet key={audience} fight={fight} audience={audience} />
      ) : (
        <Replay
          key={audience}
          {...{ stretch, audience, ...replay }}
          position={Math.min(stretch.last, Math.max(stretch.first, position))}
        />
      )}
    </div>
  );
}
