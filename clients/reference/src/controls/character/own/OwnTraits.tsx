import type { ReactNode } from "react";

import type { Modifier, Trait } from "../../../../connection";
import { Checkbox } from "../../forms/Checkbox";
import { ABILITY_WORDS } from "../../forms/vocabulary";
import type { DraftProps } from "../builder/draft";
import { OptionalBox, ProseBox, TextBox } from "../fields/Boxes";
import { EntryList } from "../fields/EntryList";
import { replaced } from "../fields/lists";
import { ModifierList } from "./ModifierList";
import { PowerFields } from "./PowerFields";
import { blankPower, renamed } from "./powers";
import { BLANK_USES, UsesFields } from "./UsesFields";

const BLANK_MODIFIERS: Modifier[] = [{ kind: "ac", amount: "1" }];
const UNSHOWN = ["figures", "proficiencies", "style", "routines", "spells", "offers"] as const;

const BLANKS: Record<string, Trait> = {
  Action: { name: "New action", powers: [blankPower("New action", "attack")] },
  Resource: { name: "New resource", uses: BLANK_USES },
  "Always-on effect": { name: "New effect", modifiers: BLANK_MODIFIERS },
  "Switchable effect": { name: "New stance", powers: [blankPower("New stance", "effect")] },
};

function digestOf({ powers, uses, modifiers, text }: Trait): string | undefined {
  const parts = [powers?.length && "Action", uses && "Resource", modifiers?.length && "Effect"];
  return parts.filter(Boolean).join(", ") || text;
}

/** What a player adds that the rules lack: items, and features from other books. */
export function OwnTraits({ draft, preview, onChange }: DraftProps): ReactNode {
  const counters = preview?.sheet.fifthEdition?.counters.map(({ name }) => name) ?? [];
  return (
    <EntryList
      label="Your own things"
      entries={draft.build?.traits}
      blanks={BLANKS}
      titleOf={({ name }) => name}
      digestOf={digestOf}
      onChange={(traits) => onChange({ build: { traits } })}
    >
      {(trait, change) => <TraitFields trait={trait} counters={counters} onChange={change} />}
    </EntryList>
  );
}

interface TraitFieldsProps {
  trait: Trait;
  counters: string[];
  onChange: (part: Partial<Trait>) => void;
}

function TraitFields({ trait, counters, onChange }: TraitFieldsProps): ReactNode {
  const { name, text, uses, powers = [], modifiers = [] } = trait;
  const isEffect = modifiers.length > 0 || (powers.length === 0 && !uses);
  const hasUnshown = UNSHOWN.some((key) => Object.keys(trait[key] ?? {}).length > 0);
  return (
    <>
      <TextBox
        label="What it is called"
        value={name}
        onChange={(to = "") =>
          onChange({ name: to, powers: trait.powers?.map((each) => renamed(each, name, to)) })
        }
      />
      {powers.map((power, place) => (
        <PowerFields
          key={place}
          power={power}
          isNamed={powers.length > 1}
          counters={counters.filter((counter) => !uses || counter !== (uses.name ?? name))}
          hasOwnUses={uses !== undefined}
          onChange={(to) => onChange({ powers: replaced(powers, place, to) })}
        />
      ))}
      {isEffect && (
        <ModifierList modifiers={modifiers} onChange={(to) => onChange({ modifiers: to })} />
      )}
      {(powers.length > 0 || uses?.max.addsModifier) && (
        <OptionalBox
          label="The ability that it goes by"
          none="My best of INT, WIS and CHA"
          value={trait.ability}
          options={ABILITY_WORDS}
          onChange={(ability) => onChange({ ability })}
        />
      )}
      {powers.length > 0 && (
        <Checkbox
          label="It has a number of uses"
          checked={uses !== undefined}
          onChange={(isOn) => onChange({ uses: isOn ? BLANK_USES : undefined })}
        />
      )}
      {uses && <UsesFields uses={uses} onChange={(to) => onChange({ uses: to })} />}
      <ProseBox label="Notes" value={text} onChange={(to) => onChange({ text: to })} />
      {hasUnshown && (
        <p className="text-sm text-muted">It has more rules than are shown here. They are kept.</p>
      )}
    </>
  );
}
