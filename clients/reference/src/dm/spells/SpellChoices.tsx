import { Info } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { CastingChoices } from "../../controls/spells/CastingChoices";
import { meansOf } from "../../controls/spells/prices";
import { SpellDetails } from "../../controls/spells/SpellDetails";
import { figureWords, levelWords, usesWords } from "../../controls/spells/spellWords";
import { useView } from "../../controls/table/useTable";
import type { Aim, Cast } from "../actions/aim";
import { useAiming } from "../actions/aiming";
import { Popover } from "../forms/Popover";
import { useLibrary } from "../library/useLibrary";
import { recast } from "./spellAim";

/** The phone's chips, as low as the tracker's own where there is a mouse. */
export const COMPACT_CHIPS = "pointer-fine:[&_button]:min-h-8 [&_button]:flex-none!";

/** The figures of the spell that is being aimed, and its level, option and creature. */
export function SpellChoices({ aim, cast }: { aim: Aim; cast: Cast }): ReactNode {
  const { spell, casting, use } = cast;
  const { change } = useAiming();
  const library = useLibrary();
  const means = meansOf(
    useView((view) => view),
    aim.actorId,
  );
  const [anchor, setAnchor] = useState<Element | null>(null);
  const price = spell.isPower ? (usesWords(spell, means) ?? spell.name) : levelWords(casting.level);
  const figures = [price, figureWords(use, casting.level)];

  return (
    <>
      <div className={`gap-x-4! pt-1 empty:hidden ${COMPACT_CHIPS}`}>
        <CastingChoices
          allowsSpent
          spell={spell}
          means={means}
          casting={casting}
          shelf={library}
          onChange={(next) => change(recast(aim, spell, next))}
        />
      </div>
      <div>
        <Button
          size="small"
          variant="ghost"
          icon={Info}
          aria-expanded={anchor !== null}
          className="-ml-1.5 max-w-full px-1.5! tabular-nums sm:whitespace-nowrap"
          onClick={({ currentTarget }) => setAnchor(anchor ? null : currentTarget)}
        >
          <span className="sr-only">About {spell.name}:</span>
          {figures.filter(Boolean).join(" · ")}
        </Button>
      </div>
      {anchor && (
        <Popover
          anchor={anchor}
          label={spell.name}
          placement="top-start"
          className="w-md p-3"
          onClose={() => setAnchor(null)}
        >
          {spell.isPower ? (
            <p className="text-sm wrap-anywhere">{spell.text ?? spell.name}</p>
          ) : (
            <SpellDetails name={spell.name} edition={spell.edition} />
          )}
        </Popover>
      )}
    </>
  );
}
