import type { ReactNode } from "react";

import type { ActionView, RollMode } from "../../../connection";
import { Chip } from "../../controls/character/Chip";
import { ChipRow } from "../../controls/forms/ChipRow";
import { CompactSelect } from "../../controls/forms/CompactSelect";
import { ROLL_MODE_WORDS } from "../../controls/forms/vocabulary";
import { NO_ATTACK, routineOf, type Choices } from "./aim";

const MODES: RollMode[] = ["advantage", "disadvantage", "normal"];

interface ChoiceChipsProps {
  action: ActionView;
  /** The situations that stand apart, as features of its user. */
  own: string[];
  choices: Choices;
  attacks: string[];
  hasModes: boolean;
  onChange: (changes: Partial<Choices>) => void;
}

/** All that can be said about an action before it is aimed, each in one tap. */
export function ChoiceChips(props: ChoiceChipsProps): ReactNode {
  const { action, own, choices, attacks, hasModes, onChange } = props;
  const { option, situations, mode } = choices;
  const toggled = (name: string): string[] =>
    situations.includes(name) ? situations.filter((each) => each !== name) : [...situations, name];
  const isOwn = (name: string): boolean => own.includes(name);
  const common = action.situations.filter((name) => !isOwn(name));
  const chip = (name: string): ReactNode => (
    <Chip
      key={name}
      isOn={situations.includes(name)}
      onPress={() => onChange({ situations: toggled(name) })}
    >
      {isOwn(name) ? <span className="font-semibold text-accent">{name}</span> : name}
    </Chip>
  );

  return (
    <>
      {action.options.length > 0 && (
        <ChipRow label="Option">
          {action.options.map(({ name }) => (
            <Chip
              key={name}
              isOn={name === option}
              onPress={() => onChange({ option: name, attacks: {} })}
            >
              {name}
            </Chip>
          ))}
        </ChipRow>
      )}
      {attacks.length > 0 && (
        <ChipRow label="Attacks">
          {routineOf(action, choices).map((place, index) => (
            <CompactSelect
              key={index}
              label={`Attack ${index + 1}`}
              value={attacks[index]!}
              options={{
                ...Object.fromEntries(place.map((name) => [name, name])),
                [NO_ATTACK]: "Leave out",
              }}
              onChange={(name) => onChange({ attacks: { ...choices.attacks, [index]: name } })}
            />
          ))}
        </ChipRow>
      )}
      {common.length > 0 && <ChipRow label="Situation">{common.map(chip)}</ChipRow>}
      {hasModes && <ModeChips mode={mode} onChange={(chosen) => onChange({ mode: chosen })} />}
      {own.length > 0 && <ChipRow label="Features">{own.map(chip)}</ChipRow>}
    </>
  );
}

interface ModeChipsProps {
  mode?: RollMode;
  onChange: (mode?: RollMode) => void;
}

export function ModeChips({ mode, onChange }: ModeChipsProps): ReactNode {
  return (
    <ChipRow label="Roll with">
      {MODES.map((each) => (
        <Chip
          key={each}
          isOn={each === mode}
          onPress={() => onChange(each === mode ? undefined : each)}
        >
          {ROLL_MODE_WORDS[each]}
        </Chip>
      ))}
    </ChipRow>
  );
}
