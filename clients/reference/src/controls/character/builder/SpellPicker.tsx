import { useState, type ReactNode } from "react";

import type { Edition, SpellSummary } from "../../../../connection";
import { Checkbox } from "../../forms/Checkbox";
import { Switcher } from "../../forms/Switcher";
import { capitalized } from "../../forms/vocabulary";
import { Rejection } from "../../rejections/Rejection";
import { SpellList, SpellSearchBox } from "../../spells/SpellList";
import { SpellRow } from "../../spells/SpellRow";
import { spellKey, spellsMatching } from "../../spells/spellSearch";
import { useSpellList } from "../../spells/useSpells";
import { knownSpells, withoutSpell, withSpell } from "../knownSpells";
import { classesOf } from "./classes";
import type { DraftProps } from "./draft";

/** The class's list, or every spell. A search that the class's list can't answer tries them all. */
export function SpellPicker(props: DraftProps & { edition: Edition }): ReactNode {
  const { draft, edition, preview, onChange } = props;
  const { value: all, failure } = useSpellList(edition);
  const [search, setSearch] = useState("");
  const [scope, setScope] = useState<"class" | "all">("class");
  const listed = classesOf(draft)
    .map((each) => each.class)
    .filter((id) => all?.some(({ classes }) => classes.includes(id)));
  const isOfClass = ({ classes }: SpellSummary): boolean =>
    listed.some((id) => classes.includes(id));
  const hasList = listed.length > 0;
  const listName = `${listed.map(capitalized).join(" or ")} list`;
  const matches = spellsMatching(all ?? [], search);
  const shown = scope === "class" && matches.some(isOfClass) ? matches.filter(isOfClass) : matches;
  const known = new Set(knownSpells(draft).map(({ name }) => spellKey(name)));
  const sheet = preview?.sheet;
  const highestSlot = sheet && Math.max(sheet.spellSlots.length, sheet.pactSlots?.level ?? 0);

  const noteOf = (spell: SpellSummary): string =>
    [
      spell.school && capitalized(spell.school),
      spell.concentration && "Concentration",
      spell.ritual && "Ritual",
      hasList && !isOfClass(spell) && `Not on the ${listName}`,
    ]
      .filter(Boolean)
      .join(" · ");

  const slotNote = (level: number): ReactNode =>
    level > (highestSlot ?? level) && <span className="text-xs text-muted">No slots yet</span>;

  return (
    <div role="group" aria-label="Spells to add" className="space-y-2">
      <div className="flex flex-wrap gap-2">
        <SpellSearchBox value={search} className="flex-1 basis-48" onChange={setSearch} />
        {hasList && (
          <Switcher
            label="Spells of"
            value={scope}
            options={{ class: listName, all: "All spells" }}
            onChange={setScope}
          />
        )}
      </div>
      <Rejection message={failure} />
      <div className="h-72 space-y-2 overflow-y-auto rounded-lg border bg-page px-3 py-1">
        <SpellList spells={shown} besideLevel={slotNote}>
          {(spell) => (
            <SpellRow name={spell.name} edition={edition} note={noteOf(spell)}>
              <Checkbox
                label="Known"
                checked={known.has(spellKey(spell.name))}
                onChange={(isOn) =>
                  onChange(
                    isOn
                      ? withSpell(draft, { name: spell.name, isPrepared: true })
                      : withoutSpell(draft, spell.name),
                  )
                }
              />
            </SpellRow>
          )}
        </SpellList>
        <p role="status" className="py-2 text-sm text-muted empty:hidden">
          {!all && !failure && "Loading…"}
          {all && shown.length === 0 && "No spell has that name. The DM can make or import it."}
        </p>
      </div>
    </div>
  );
}
