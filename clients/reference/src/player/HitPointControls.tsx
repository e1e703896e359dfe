import { useState, type ReactNode } from "react";

import type { Command } from "../../connection";
import { Button, type ButtonProps } from "../controls/forms/Button";
import { Keypad } from "../controls/forms/Keypad";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { BlowOptions, type Blow } from "./BlowOptions";
import type { HeldCombatant } from "./heldCombatant";

const MOST_HIT_POINTS = 999_999;

interface Change {
  button: string;
  title: string;
  confirmLabel: string;
  variant: ButtonProps["variant"];
  min: number;
  isBlow?: boolean;
  command(combatantId: string, value: number, blow: Blow): Command;
}

const CHANGES: Change[] = [
  {
    button: "Damage",
    title: "Damage to",
    confirmLabel: "Take damage",
    variant: "danger",
    min: 1,
    isBlow: true,
    command: (combatantId, amount, blow) => ({ type: "ApplyDamage", combatantId, amount, ...blow }),
  },
  {
    button: "Heal",
    title: "Healing for",
    confirmLabel: "Heal",
    variant: "healing",
    min: 1,
    command: (combatantId, amount) => ({ type: "ApplyHealing", combatantId, amount }),
  },
  {
    button: "Temp",
    title: "Temporary HP for",
    confirmLabel: "Set temporary HP",
    variant: "outline",
    min: 0,
    command: (combatantId, value) => ({ type: "SetTempHp", combatantId, value }),
  },
];

const FIRST_HIT_POINTS: Change = {
  button: "Set hit points",
  title: "Maximum HP for",
  confirmLabel: "Set maximum HP",
  variant: "outline",
  min: 1,
  command: (combatantId, value) => ({ type: "SetMaxHp", combatantId, value }),
};

export function HitPointControls({ id, combatant }: HeldCombatant): ReactNode {
  const [change, setChange] = useState<Change>();
  const [blow, setBlow] = useState<Blow>({});
  const { send, rejection, dismiss } = useCommand();
  const offered = combatant.maxHp === undefined ? [FIRST_HIT_POINTS] : CHANGES;

  function open(chosen: Change): void {
    setChange(chosen);
    setBlow({});
  }

  return (
    <div className="space-y-2">
      <div className="flex gap-2">
        {offered.map((each) => (
          <Button
            key={each.button}
            size="large"
            variant={each.variant}
            className="flex-auto"
            onClick={() => open(each)}
          >
            {each.button}
          </Button>
        ))}
      </div>
      <Rejection message={rejection} onDismiss={dismiss} />
      {change && (
        <Keypad
          title={`${change.title} ${combatant.name}`}
          confirmLabel={change.confirmLabel}
          variant={change.variant}
          min={change.min}
          max={MOST_HIT_POINTS}
          options={
            change.isBlow && <BlowOptions combatant={combatant} blow={blow} onChange={setBlow} />
          }
          onConfirm={(value) => void send(change.command(id, value, blow))}
          onClose={() => setChange(undefined)}
        />
      )}
    </div>
  );
}
