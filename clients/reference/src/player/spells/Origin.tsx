import { PawPrint, Sparkles } from "lucide-react";
import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { useCombatant } from "../../controls/table/useTable";

/** Says whose figures a card shows, where a spell has changed or brought its combatant. */
export function Origin({ combatant }: { combatant: CombatantView }): ReactNode {
  const summoner = useCombatant(combatant.summonerId);
  const Icon = combatant.shape ? PawPrint : Sparkles;
  const words = [
    combatant.shape && `In another shape: ${combatant.shape}`,
    summoner && `Summoned by ${summoner.name}`,
  ].filter(Boolean);
  if (words.length === 0) return null;
  return (
    <p className="flex items-center gap-2 font-medium wrap-anywhere text-temporary">
      <Icon aria-hidden className="size-5 shrink-0" />
      {words.join(" · ")}
    </p>
  );
}
