import type { ReactNode } from "react";

import type { SpellView } from "../../../connection";
import { isSpell, spellsOf } from "../../controls/spells/casting";
import { figureWords } from "../../controls/spells/spellWords";
import { useCombatant, useView } from "../../controls/table/useTable";
import { ON_ITS_TURN } from "../actions/repertoire";
import { LastingSpells } from "./LastingSpells";
import { SpellButtons } from "./SpellButton";
import { SpellMenu } from "./SpellMenu";

const MOST_AT_HAND = 4;

/** Those with figures come first, from the highest. Spending one doesn't move it. */
function likeliest(spells: SpellView[]): SpellView[] {
  const rank = ({ uses, level, isManual }: SpellView): number[] => [
    Number(uses.some((use) => figureWords(use, level))),
    Number(!isManual),
    level,
  ];
  const byRank = (a: SpellView, b: SpellView): number =>
    rank(b)
      .map((figure, place) => figure - rank(a)[place]!)
      .find(Boolean) ?? 0;
  return spells
    .filter(({ kind, trigger }) => ON_ITS_TURN.includes(kind) && !trigger)
    .sort(byRank)
    .slice(0, MOST_AT_HAND);
}

/** Beside the actions of the one whose turn it is. A player's own stay in the menu. */
export function SpellsAtHand({ actorId }: { actorId: string }): ReactNode {
  const spells = useView((view) => spellsOf(view, actorId)).filter(isSpell);
  const actor = useCombatant(actorId);
  const hasLasting = Boolean(actor?.lastingSpells?.length);
  if (spells.length === 0 && !hasLasting) return null;
  return (
    <div role="group" aria-label="Spells" className="mt-1 flex flex-wrap items-center gap-1">
      <LastingSpells combatantId={actorId} />
      {!actor?.seatId && <SpellButtons actorId={actorId} spells={likeliest(spells)} />}
      {spells.length > 0 && <SpellMenu key={actorId} actorId={actorId} spells={spells} hasKey />}
    </div>
  );
}
