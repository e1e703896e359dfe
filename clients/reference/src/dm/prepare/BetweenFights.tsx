import type { ReactNode } from "react";

import type { CombatantView, View } from "../../../connection";
import { useView } from "../../controls/table/useTable";
import { DifficultyWords } from "./DifficultyGauge";
import { XpOfferBar } from "./XpOfferBar";

function isFightAhead({ round, combatants }: View): boolean {
  const isStandingFoe = ({ side, hpStatus }: CombatantView): boolean =>
    side === "foe" && hpStatus !== undefined && hpStatus !== "unconscious";
  return round === 0 && Object.values(combatants).some(isStandingFoe);
}

/** Beneath the order: the last fight's XP, or else how hard the next one looks. */
export function BetweenFights(): ReactNode {
  const offer = useView((view) => view.xpOffer);
  const difficulty = useView((view) => (isFightAhead(view) ? view.difficulty : undefined));
  if (offer) return <XpOfferBar offer={offer} />;
  if (!difficulty?.rating) return null;
  return (
    <p className="border-t px-4 py-2 text-sm text-muted">
      Difficulty: <DifficultyWords difficulty={difficulty} />
    </p>
  );
}
