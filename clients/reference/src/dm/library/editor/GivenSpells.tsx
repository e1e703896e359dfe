import { useId, useState, type ReactNode } from "react";

import type { Edition, GivenSpell, SpellSummary } from "../../../../connection";
import { Button } from "../../../controls/forms/Button";
import { COMPACT_FIELD, CompactSelect } from "../../../controls/forms/CompactSelect";
import { Rejection } from "../../../controls/rejections/Rejection";
import { spellKey } from "../../../controls/spells/spellSearch";
import { useSpellList } from "../../../controls/spells/useSpells";
import { Line } from "../../forms/Line";
import { replaced } from "../../forms/replaced";
import { Toggle } from "../../forms/Toggle";

const ONE_TO_NINE = Array.from({ length: 9 }, (_, place) => place + 1);

interface GivenSpellsProps {
  spells: GivenSpell[];
  edition: Edition;
  hasSlots: boolean;
  onChange: (spells: GivenSpell[]) => void;
}

/** A line for each spell of a feature, and a box that adds one or a pasted list of them. */
export function GivenSpells({ spells, edition, hasSlots, onChange }: GivenSpellsProps): ReactNode {
  const { value: all, failure } = useSpellList(edition);
  const known = new Map(all?.map((spell) => [spellKey(spell.name), spell]));
  const [typed, setTyped] = useState("");
  const listId = useId();

  function add(): void {
    const had = new Map(spells.map((spell) => [spellKey(spell.name), spell]));
    const added = new Map<string, GivenSpell>();
    for (const name of known.has(spellKey(typed)) ? [typed] : typed.split(/[,;\t]/)) {
      const key = spellKey(name);
      if (key && !had.has(key)) added.set(key, { name: known.get(key)?.name ?? name.trim() });
    }
    if (added.size > 0) onChange([...spells, ...added.values()]);
    setTyped("");
  }

  return (
    <div className="space-y-1">
      {spells.map((spell, place) => (
        <Line key={place} label={spell.name} onRemove={() => onChange(replaced(spells, place))}>
          <GivenSpellFields
            spell={spell}
            summary={known.get(spellKey(spell.name))}
            isLookedUp={all !== undefined}
            hasSlots={hasSlots}
            onChange={(changed) => onChange(replaced(spells, place, changed))}
          />
        </Line>
      ))}
      <div className="flex gap-1.5">
        <input
          autoComplete="off"
          aria-label="Add spells"
          placeholder="A spell, or several with commas between"
          list={listId}
          value={typed}
          className={`${COMPACT_FIELD} flex-1 px-2 pointer-fine:text-sm`}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
            event.preventDefault();
            add();
          }}
        />
        <Button size="small" onClick={add}>
          Add
        </Button>
      </div>
      <datalist id={listId}>
        {all?.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Rejection message={failure} />
    </div>
  );
}

interface GivenSpellFieldsProps {
  spell: GivenSpell;
  summary?: SpellSummary;
  isLookedUp: boolean;
  hasSlots: boolean;
  onChange: (spell: GivenSpell) => void;
}

function GivenSpellFields(props: GivenSpellFieldsProps): ReactNode {
  const { spell, summary, isLookedUp, hasSlots, onChange } = props;
  const { name, level, usesPerDay, atWill, onSelf = false } = spell;
  const takesSlots = hasSlots && summary?.level !== 0;
  const daily = [...ONE_TO_NINE, usesPerDay ?? 1].map((uses) => [`${uses}/day`, `${uses}/day`]);
  const higher = summary?.level ? ONE_TO_NINE.filter((each) => each > summary.level) : [];
  const ownLevel = summary?.level === 0 ? "Cantrip" : `Level ${summary?.level ?? "?"}`;
  const isHigher = level !== undefined && higher.includes(level);

  return (
    <>
      <span className="min-w-28 flex-1 pl-1 text-sm wrap-anywhere">
        {name}
        {isLookedUp && !summary && (
          <span className="block text-xs text-bloodied">
            No spell has this name. Make or import it, and it can be cast.
          </span>
        )}
      </span>
      <CompactSelect<string>
        label={`Uses of ${name}`}
        value={usesPerDay ? `${usesPerDay}/day` : atWill && takesSlots ? "will" : ""}
        options={{
          ...(takesSlots ? { "": "By slots", will: "At will" } : { "": "At will" }),
          ...Object.fromEntries(daily),
        }}
        className="w-24"
        onChange={(uses) =>
          onChange({
            ...spell,
            usesPerDay: Number.parseInt(uses) || undefined,
            atWill: uses === "will" || undefined,
          })
        }
      />
      <CompactSelect<string>
        label={`Level of ${name}`}
        value={isHigher ? `at ${level}` : ""}
        options={{
          "": ownLevel,
          ...Object.fromEntries(higher.map((each) => [`at ${each}`, `At level ${each}`])),
        }}
        className="w-28"
        onChange={(chosen) => onChange({ ...spell, level: Number(chosen.slice(-1)) || undefined })}
      />
      <Toggle
        isOn={onSelf}
        aria-label={`Self only: ${name}`}
        onClick={() => onChange({ ...spell, onSelf: !onSelf || undefined })}
      >
        Self only
      </Toggle>
    </>
  );
}
