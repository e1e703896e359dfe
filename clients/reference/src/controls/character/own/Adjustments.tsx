import type { ReactNode } from "react";

import type { Adjustment, Figure } from "../../../../connection";
import { ABILITY_WORDS, capitalized } from "../../forms/vocabulary";
import { signed, withMinus } from "../../forms/wholeNumber";
import type { DraftProps } from "../builder/draft";
import { BoxRow, NumberBox, OptionalBox, SelectBox, TextBox } from "../fields/Boxes";
import { EntryList } from "../fields/EntryList";
import { asOptions, countUpTo, namesById } from "../fields/lists";

const FIGURE_WORDS: Record<Figure, string> = {
  ac: "AC",
  max_hp: "Max HP",
  initiative: "Initiative",
  speed: "Speed",
  score: "Ability score",
  save: "Saving throw",
  check: "Ability check",
  skill: "Skill",
  passive: "Passive score",
  attack: "To hit",
  damage: "Damage",
  attacks: "Attacks in an action",
  spell_save_dc: "Spell save DC",
  spell_attack: "Spell attack",
  spell_slots: "Spell slots",
  uses: "Uses of a resource",
  unarmored_ac: "Base AC without armor",
};

const PASSIVES = { perception: "Perception", insight: "Insight", investigation: "Investigation" };
const SPELL_LEVELS = Object.fromEntries(countUpTo(9).map((level) => [level, `Level ${level}`]));

export function adjustmentTitle({ figure, of, by, set }: Adjustment): string {
  const which = of ? ` (${capitalized(of)})` : "";
  const amount = set !== undefined ? ` is ${set}` : by !== undefined ? ` ${signed(by)}` : "";
  return FIGURE_WORDS[figure] + which + amount;
}

/** Where a sheet has several of a figure, what tells them apart. */
function membersOf(figure: Figure, props: DraftProps): Record<string, string> | undefined {
  const sheet = props.preview?.sheet;
  const classes = namesById(sheet?.fifthEdition?.classes ?? []);
  const attacks = asOptions(sheet?.attacks.map(({ name }) => name) ?? []);
  const members: Partial<Record<Figure, Record<string, string>>> = {
    score: ABILITY_WORDS,
    save: ABILITY_WORDS,
    check: ABILITY_WORDS,
    skill: namesById(props.options.fifthEdition.skills),
    passive: PASSIVES,
    attack: attacks,
    damage: attacks,
    spell_save_dc: classes,
    spell_attack: classes,
    spell_slots: SPELL_LEVELS,
    uses: asOptions(sheet?.fifthEdition?.counters.map(({ name }) => name) ?? []),
  };
  return members[figure];
}

export function Adjustments(props: DraftProps): ReactNode {
  const { draft, preview, onChange } = props;

  function digestOf({ figure, of, reason }: Adjustment): string {
    const working = preview?.working?.find((each) => each.figure === figure && each.of === of);
    return [reason, working && `comes to ${withMinus(working.value)}`].filter(Boolean).join(" · ");
  }

  return (
    <>
      <p className="text-sm text-muted">
        For what the rules here lack. The sheet marks these, and they outlast levelling.
      </p>
      <EntryList<Adjustment>
        label="Figures by hand"
        entries={draft.build?.adjustments}
        blanks={{ "Adjust a figure": { figure: "ac", by: 1 } }}
        titleOf={adjustmentTitle}
        digestOf={digestOf}
        onChange={(adjustments) => onChange({ build: { adjustments } })}
      >
        {({ figure, of, by, set, reason }, change) => {
          const members = membersOf(figure, props);
          return (
            <>
              <BoxRow>
                <SelectBox
                  label="Figure"
                  value={figure}
                  options={FIGURE_WORDS}
                  onChange={(to) =>
                    change({ figure: to, of: Object.keys(membersOf(to, props) ?? {})[0] })
                  }
                />
                {members ? (
                  <OptionalBox
                    label="Which"
                    none="All"
                    value={of}
                    options={members}
                    onChange={(to) => change({ of: to })}
                  />
                ) : (
                  <span />
                )}
                <NumberBox
                  label="Change it by"
                  value={by}
                  onChange={(to) => change({ by: to, set: undefined })}
                />
                <NumberBox
                  label="Or set it to"
                  value={set}
                  onChange={(to) => change({ set: to, by: undefined })}
                />
              </BoxRow>
              <TextBox
                label="Reason"
                placeholder="Ring of Protection"
                value={reason}
                onChange={(to) => change({ reason: to })}
              />
            </>
          );
        }}
      </EntryList>
    </>
  );
}
