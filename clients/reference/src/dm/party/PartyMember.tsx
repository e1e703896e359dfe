import type { ReactNode } from "react";

import type { Sheet } from "../../../connection";
import { BuilderButton } from "../../controls/character/BuilderButton";
import { LevelOffer } from "../../controls/character/LevelOffer";
import { FigureLine } from "../../controls/character/sheet/KeyFigures";
import { Lineage } from "../../controls/character/sheet/SheetHeading";
import { SitOutButton } from "../../controls/character/SittingOut";
import { Health } from "../../controls/combatant/Health";
import { Button } from "../../controls/forms/Button";
import { ABILITIES } from "../../controls/forms/vocabulary";
import { signed } from "../../controls/forms/wholeNumber";
import { useCombatant, useView } from "../../controls/table/useTable";

export function PartyMember({ id, onOpen }: { id: string; onOpen: () => void }): ReactNode {
  const combatant = useCombatant(id);
  const held = useView((view) => view.characters[id]);
  if (!combatant) return null;

  return (
    <li aria-label={combatant.name} className="space-y-1.5 rounded-xl border p-3">
      <div className="flex flex-wrap items-center gap-2 text-sm">
        <h3 className="min-w-0 flex-1 truncate font-display text-lg">{combatant.name}</h3>
        <Health combatant={combatant} />
        {held && (
          <Button size="small" onClick={onOpen}>
            Sheet
          </Button>
        )}
        {!held && !combatant.statBlockId && (
          <BuilderButton combatantId={id} size="small">
            Add a sheet
          </BuilderButton>
        )}
        <SitOutButton combatantId={id} size="small" icon={undefined} className="-mx-1">
          Sit out
        </SitOutButton>
      </div>
      <div className="flex flex-wrap items-start gap-x-2 gap-y-1">
        {held && <Lineage held={held} />}
        <FigureLine
          figures={{ AC: combatant.ac, "Passive Perception": held?.sheet.passivePerception }}
        />
      </div>
      {held && <Saves sheet={held.sheet} />}
      {held && <LevelOffer combatantId={id} held={held} />}
    </li>
  );
}

function Saves({ sheet }: { sheet: Sheet }): ReactNode {
  const saves =
    sheet.basicFantasy?.savingThrows.map(({ name, value }) => [name, `${value}`]) ??
    ABILITIES.map((ability) => [ability, signed(sheet.abilities[ability].save ?? 0)]);
  return (
    <div role="group" aria-label="Saves" className="flex items-end gap-2 border-t pt-1.5">
      <span aria-hidden className="text-xs leading-5 text-muted">
        Saves
      </span>
      <dl className="grid flex-1 auto-cols-fr grid-flow-col items-end gap-1 text-center">
        {saves.map(([name, figure]) => (
          <div key={name}>
            <dt className="text-[0.6875rem] leading-tight text-muted">{name}</dt>
            <dd className="text-sm font-semibold tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
