import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";

import type { CasterKind, ClassLevels } from "../../../../connection";
import { Button, IconButton } from "../../forms/Button";
import { ABILITY_WORDS } from "../../forms/vocabulary";
import { Chip, ChipGroup } from "../Chip";
import { BoxRow, OptionalBox, SelectBox, TextBox } from "../fields/Boxes";
import { asOptions, countUpTo, namesById, replaced } from "../fields/lists";
import { classesOf, withClasses } from "./classes";
import type { DraftProps } from "./draft";
import { editionOptions } from "./editionOptions";

const OWN_CLASS = "*";
const OWN_CLASS_BLANK = { class: "", hitDie: 8 };
const HIT_DICE = { 4: "d4", 6: "d6", 8: "d8", 10: "d10", 12: "d12" };

const CASTER_WORDS: Record<CasterKind, string> = {
  full: "Full caster",
  half: "Half caster",
  half_rounded_up: "Half caster, from level 1",
  third: "Third caster",
  pact: "Pact magic",
};

/** One class of the rules is a tap. Several, or one that the rules lack, are a row each. */
export function ClassFields(props: DraftProps): ReactNode {
  const { draft, options, onChange } = props;
  const is5e = draft.ruleset === "5e";
  const offered: { id: string; name: string }[] = is5e
    ? editionOptions(draft, options).classes
    : options.basicFantasy.classes;
  const race = is5e ? undefined : options.basicFantasy.races.find(({ id }) => id === draft.species);
  const classes = classesOf(draft);
  const [first] = classes as [ClassLevels];
  const { level } = withClasses(classes);
  const set = (list: ClassLevels[]): void => onChange(withClasses(list));
  const isOwn = (entry: ClassLevels): boolean =>
    entry.hitDie !== undefined && !offered.some(({ id }) => id === entry.class);

  const adding = is5e && first.class && level < options.maxLevel && (
    <Button
      variant="ghost"
      icon={Plus}
      className="min-h-11"
      onClick={() => set([...classes, { class: "", level: 1 }])}
    >
      Multiclass
    </Button>
  );

  if (classes.length === 1 && !isOwn(first)) {
    return (
      <>
        <ChipGroup label="Class">
          {offered.map(({ id, name }) => (
            <Chip
              key={id}
              isOn={id === first.class}
              disabled={race && !race.classes.includes(id)}
              onPress={() => {
                if (id !== first.class) set([{ class: id, level }]);
              }}
            >
              {name}
            </Chip>
          ))}
          {is5e && (
            <Chip isOn={false} onPress={() => set([{ ...OWN_CLASS_BLANK, level }])}>
              Another class
            </Chip>
          )}
        </ChipGroup>
        {adding}
      </>
    );
  }

  const openTo = (entry: ClassLevels): typeof offered =>
    offered.filter(({ id }) => id === entry.class || !classes.some((each) => each.class === id));
  return (
    <div className="space-y-3">
      {classes.map((entry, place) => (
        <div key={place} role="group" aria-label={`Class ${place + 1}`} className="space-y-3">
          <div className="flex items-end gap-2 *:first:flex-1">
            <OptionalBox
              label={place === 0 ? "Starting class" : "Class"}
              none="Choose…"
              value={isOwn(entry) ? OWN_CLASS : entry.class}
              options={{ ...namesById(openTo(entry)), [OWN_CLASS]: "Another class" }}
              onChange={(id = "") => {
                const chosen = id === OWN_CLASS ? OWN_CLASS_BLANK : { class: id };
                set(replaced(classes, place, { ...chosen, level: entry.level }));
              }}
            />
            {classes.length > 1 && <LevelField {...props} place={place} />}
            {classes.length > 1 && (
              <IconButton
                label="Remove this class"
                icon={X}
                onClick={() => set(replaced(classes, place))}
              />
            )}
          </div>
          {isOwn(entry) && (
            <OwnClass
              entry={entry}
              onChange={(part) => set(replaced(classes, place, { ...entry, ...part }))}
            />
          )}
        </div>
      ))}
      {adding}
    </div>
  );
}

/** The level of the class at that place. */
export function LevelField(props: DraftProps & { place: number }): ReactNode {
  const { draft, options, place, onChange } = props;
  const classes = classesOf(draft);
  const entry = classes[place]!;
  const ofOthers = withClasses(classes).level - entry.level;
  return (
    <div className="w-18 shrink-0">
      <SelectBox
        label="Level"
        value={`${entry.level}`}
        options={asOptions(countUpTo(options.maxLevel - ofOthers))}
        onChange={(to) =>
          onChange(withClasses(replaced(classes, place, { ...entry, level: Number(to) })))
        }
      />
    </div>
  );
}

interface OwnClassProps {
  entry: ClassLevels;
  onChange: (part: Partial<ClassLevels>) => void;
}

function OwnClass({ entry, onChange }: OwnClassProps): ReactNode {
  const { casting } = entry;
  return (
    <BoxRow>
      <TextBox
        label="Class's name"
        value={entry.class}
        onChange={(name = "") => onChange({ class: name })}
      />
      <SelectBox<string>
        label="Hit die"
        value={`${entry.hitDie}`}
        options={HIT_DICE}
        onChange={(sides: string) => onChange({ hitDie: Number(sides) })}
      />
      <OptionalBox
        label="Spell slots"
        none="None"
        value={casting?.kind}
        options={CASTER_WORDS}
        onChange={(kind) => onChange({ casting: kind && { ability: "INT", ...casting, kind } })}
      />
      {casting && (
        <SelectBox
          label="Casts with"
          value={casting.ability}
          options={ABILITY_WORDS}
          onChange={(ability) => onChange({ casting: { ...casting, ability } })}
        />
      )}
    </BoxRow>
  );
}
