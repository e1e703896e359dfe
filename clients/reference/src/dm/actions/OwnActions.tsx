import type { ReactNode } from "react";

import { isSpell, spellsOf } from "../../controls/spells/casting";
import { useView } from "../../controls/table/useTable";
import { PowerButtons } from "../spells/SpellButton";
import { SpellMenu } from "../spells/SpellMenu";
import { ActionButtons } from "./ActionButtons";
import { actionsOf } from "./repertoire";

/** For a character who acts out of turn, as in an opportunity attack. */
export function OwnActions({ combatantId }: { combatantId: string }): ReactNode {
  const all = useView((view) => actionsOf(view, combatantId));
  const known = useView((view) => spellsOf(view, combatantId));
  const spells = known.filter(isSpell);
  const hasTheTurn = useView((view) => view.activeId === combatantId);
  const own = all.filter(({ isStandard }) => !isStandard);
  if (hasTheTurn || own.length + known.length === 0) return null;
  return (
    <div role="group" aria-label="Out of turn" className="flex flex-wrap gap-1 border-t p-2">
      <ActionButtons actorId={combatantId} actions={own} />
      <PowerButtons actorId={combatantId} />
      {spells.length > 0 && <SpellMenu actorId={combatantId} spells={spells} />}
    </div>
  );
}
