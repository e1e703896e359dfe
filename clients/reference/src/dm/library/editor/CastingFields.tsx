import type { ReactNode } from "react";

import type { Edition } from "../../../../connection";
import { ABILITY_WORDS } from "../../../controls/forms/vocabulary";
import { CASTS, hasSlots, SLOT_PATHS, type CastingDraft } from "./castingDraft";
import { Box, BoxRow, DraftScopeContext, useDraftScope, type DraftScope } from "./DraftBoxes";
import { GivenSpells } from "./GivenSpells";

// A stat block that names no edition has the spells of 2024.
const EDITIONS = { "2014": "2014", "": "2024" };

interface CastingFieldsProps {
  casting: CastingDraft;
  onChange: (casting: CastingDraft) => void;
}

/** What a feature casts, and from which slots. */
export function CastingFields({ casting, onChange }: CastingFieldsProps): ReactNode {
  const { texts, spells } = casting;
  const { prefix, fault } = useDraftScope();
  const scope: DraftScope = {
    prefix: prefix + CASTS,
    texts: { ...texts, edition: texts.edition === "2014" ? "2014" : "" },
    type: (typed) => onChange({ ...casting, texts: { ...texts, ...typed } }),
    fault,
  };

  return (
    <DraftScopeContext value={scope}>
      <BoxRow>
        <Box path="ability" label="Casts with" options={ABILITY_WORDS} />
        <Box path="dc" label="Spell DC" placeholder="Auto" />
        <Box path="toHit" label="Spell attack" placeholder="Auto" />
        <Box path="casterLevel" label="Caster level" placeholder="By CR" />
        <Box path="edition" label="Spells of" options={EDITIONS} />
      </BoxRow>
      <div className="grid grid-cols-3 gap-1.5 *:w-auto! sm:grid-cols-9">
        <p className="eyebrow col-span-full pt-1">Slots a day, if it has any</p>
        {SLOT_PATHS.map((path, place) => (
          <Box key={path} path={path} label={`Level ${place + 1}`} />
        ))}
      </div>
      <GivenSpells
        spells={spells}
        edition={(texts.edition || "2024") as Edition}
        hasSlots={hasSlots(casting)}
        onChange={(changed) => onChange({ ...casting, spells: changed })}
      />
    </DraftScopeContext>
  );
}
